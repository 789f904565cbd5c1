#include "editor/shell/StartPage.h"

#include "editor/shell/Examples.h"
#include "editor/shell/Help.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Label.h"
#include "viewer/look/Words.h"

#include <QDir>
#include <QPushButton>
#include <QToolButton>

namespace twinlane {

namespace {

constexpr int columnWidth = 330;

QPushButton *makeButton(const QString &iconName, const QString &text)
{
    auto *button = new QPushButton(icon(iconName), ' ' + text);
    button->setProperty("role", "flat");
    button->setIconSize({18, 18});
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

} // namespace

StartPage::StartPage(FileFlow &files, QWidget *parent)
    : QWidget(parent), m_files(files), m_recent(new QWidget)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // Even hidden, it would claim its size.
    QPushButton *create = makeButton("new", tr("New scenario or map…"));
    QPushButton *open = makeButton("open", tr("Open…"));
    QPushButton *tutorial = makeButton("story", tr("Ten-minute tutorial"));
    connect(tutorial, &QPushButton::clicked, this, [this] { showTutorial(*window()); });
    connect(create, &QPushButton::clicked, &files, &FileFlow::askForNew);
    connect(open, &QPushButton::clicked, &files, &FileFlow::askToOpen);
    connect(&files, &FileFlow::recentFilesChanged, this, &StartPage::listRecentFiles);
    m_recent->setFixedWidth(columnWidth);
    (new QVBoxLayout(m_recent))->setContentsMargins({});
    m_recent->layout()->setSpacing(0);
    listRecentFiles();

    auto *left = new QVBoxLayout;
    left->addWidget(create);
    left->addWidget(open);
    left->addWidget(tutorial);
    left->addSpacing(18);
    left->addWidget(new Label(tr("RECENT"), "heading"));
    left->addWidget(m_recent);
    left->addStretch();

    auto *grid = new QGridLayout(this);
    grid->setHorizontalSpacing(36);
    grid->addWidget(new Label(QStringLiteral("Twinlane"), "display"), 1, 1, 1, 2);
    grid->addWidget(
        new Label(tr("Open a scenario, change it, play it and scrub it. You can drop a file on this window."),
                  "muted"),
        2, 1, 1, 2);
    grid->setRowMinimumHeight(3, 28);
    grid->addWidget(new Label(tr("START"), "heading"), 4, 1);
    grid->addWidget(new Label(tr("EXAMPLES"), "heading"), 4, 2);
    grid->addLayout(left, 5, 1);
    grid->addLayout(makeExamples(), 5, 2);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(6, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(3, 1);
}

QLayout *StartPage::makeExamples()
{
    constexpr int columns = 4;
    auto *cards = new QGridLayout;
    cards->setSpacing(16);
    for (const Example &example : examples()) {
        auto *card = new QToolButton;
        card->setProperty("role", "card");
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        card->setText(example.title);
        card->setIcon(QIcon(example.picture()));
        card->setIconSize({186, 118});
        card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        card->setCursor(Qt::PointingHandCursor);
        connect(card, &QToolButton::clicked, this,
                [this, name = example.name] { m_files.opener().open(OpenRequest::forExample(name)); });
        cards->addWidget(card, cards->count() / columns, cards->count() % columns, Qt::AlignTop);
    }
    return cards;
}

void StartPage::listRecentFiles()
{
    qDeleteAll(m_recent->findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
    const QStringList paths = FileFlow::recentFiles();
    if (paths.isEmpty())
        m_recent->layout()->addWidget(new Label(tr("Files that you open appear here."), "muted"));
    for (const QString &path : paths) {
        const QFileInfo file(path);
        QString name = fontMetrics().elidedText(file.dir().dirName() + '/' + file.fileName(), Qt::ElideMiddle,
                                                columnWidth - 50);
        QPushButton *button = makeButton(path.endsWith(".xodr") ? "road" : "story", name.replace('&', "&&"));
        button->setToolTip(Words::asRichText(QDir::toNativeSeparators(path)));
        connect(button, &QPushButton::clicked, this, [this, path] { m_files.open(path); });
        m_recent->layout()->addWidget(button);
    }
}

} // namespace twinlane
