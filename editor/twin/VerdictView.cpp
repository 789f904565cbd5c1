#include "editor/twin/VerdictView.h"

#include "core/xml/ElementPath.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Words.h"

#include <QListWidget>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace twinlane {

VerdictView::VerdictView(SurveyModel &model, const Commands &commands, QWidget *parent)
    : QWidget(parent),
      m_model(model),
      m_headline(new Label({}, "verdict")),
      m_sentences(new QListWidget),
      m_figures(new Label({}, "note"))
{
    setMinimumWidth(260);
    m_headline->setWordWrap(true);
    m_figures->setWordWrap(true);
    m_sentences->setAccessibleName(tr("Verdict"));
    m_sentences->setObjectName("findings");
    m_sentences->setWordWrap(true);
    m_sentences->setIconSize({14, 14});
    m_sentences->setTextElideMode(Qt::ElideNone);
    m_sentences->setResizeMode(QListView::Adjust);
    m_sentences->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_sentences->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_sentences->setSelectionMode(QAbstractItemView::NoSelection);
    m_sentences->setMinimumHeight(40);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_figures, 1);
    for (const char *name : {"twin.import", "twin.georeference", "twin.apply"}) {
        QToolButton *button = m_buttons[name] = new QToolButton;
        button->setDefaultAction(&commands[name]);
        button->setProperty("role", "call");
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setFocusPolicy(Qt::TabFocus);
        foot->addWidget(button);
    }
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(14, 8, 8, 8);
    column->addWidget(m_headline);
    column->addWidget(m_sentences, 1);
    column->addLayout(foot);

    const auto choose = [this](const QModelIndex &row) {
        if (const ElementRef subject = m_subjects.at(static_cast<std::size_t>(row.row()));
            !subject.path.empty()) {
            m_model.session().selection().set({subject});
            emit m_model.pointedAt(m_model.places(true));
        }
    };
    connect(m_sentences, &QListWidget::clicked, this, choose);
    connect(m_sentences, &QListWidget::activated, this, choose);
    connect(&model, &SurveyModel::changed, this, &VerdictView::refresh);
}

void VerdictView::refresh()
{
    const twin::Analysis &analysis = m_model.analysis();
    const int scrolled = m_sentences->verticalScrollBar()->value();
    m_headline->setText(Words::sentence(analysis.verdict.headline()));
    m_sentences->clear();
    m_subjects.clear();
    const auto addProblems = [&](bool areWarnings) {
        for (const Problem &problem : analysis.problems.list()) {
            const xml::Element root = m_model.session().project().documents.root(problem.where.file);
            if ((problem.severity == Severity::Warning) == areWarnings && m_subjects.size() < 100)
                addRow(icon(problem.severity), Words::sentence(problem),
                       root.name() == "Twinlane"
                           ? authoring::refTo(xml::elementAtLine(root, problem.where.line))
                           : ElementRef());
        }
    };
    addProblems(false);
    for (const twin::Finding &finding : analysis.verdict.findings) {
        const twin::Grade grade =
            finding.outcome == twin::Outcome::Aligned ? twin::Grade::Pass
            : finding.outcome == twin::Outcome::Undecided || finding.outcome == twin::Outcome::NoData
                ? twin::Grade::Unchecked
                : twin::Grade::Fail;
        addRow(icon(grade, finding.words.code() == "verdict.blunder"), Words::sentence(finding.words),
               {finding.words.where.file, finding.subject});
    }
    addProblems(true);
    const bool isEmpty = analysis.verdict.outcome == twin::Outcome::NoData;
    if (isEmpty)
        addRow({},
               tr("Import or paste surveyed points, landmarks and taped distances. To check positions, "
                  "select a point and click with the Mark tool where the map shows it."),
               {});
    m_sentences->doItemsLayout();
    m_sentences->verticalScrollBar()->setValue(scrolled);
    m_figures->setText(analysis.fit ? figuresOf(analysis, *analysis.fit) : QString());
    const bool lacksGeoreference = analysis.problems.find("twin.no-georeference") != nullptr;
    m_buttons["twin.import"]->setVisible(isEmpty && !lacksGeoreference);
    m_buttons["twin.georeference"]->setVisible(lacksGeoreference);
    m_buttons["twin.apply"]->setVisible(analysis.fit && analysis.fit->rmsBefore > analysis.fit->rms + 0.0005);
}

void VerdictView::addRow(const QIcon &picture, const QString &text, const ElementRef &subject)
{
    new QListWidgetItem(picture, text, m_sentences);
    m_subjects.push_back(subject);
}

QString VerdictView::figuresOf(const twin::Analysis &analysis, const twin::Fit &fit)
{
    const auto length = [](double metres) { return errorText(metres, false); };
    const QString kind = analysis.criteria.fit == twin::FitKind::Rigid
                             ? tr("Rigid fit of %1 of %2 points")
                             : tr("Similarity fit of %1 of %2 points");
    return kind.arg(fit.inliers).arg(fit.isOutlier.size()) + '\n'
           + tr("RMS %1 before, %2 after, %3 leave-one-out")
                 .arg(length(fit.rmsBefore), length(fit.rms), length(fit.rmsLeftOut))
           + '\n'
           + tr("Maximum %1 before, %2 after, %3 leave-one-out")
                 .arg(length(fit.maxBefore), length(fit.max), length(fit.maxLeftOut));
}

} // namespace twinlane
