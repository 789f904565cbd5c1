#include "editor/twin/SystemPicker.h"

#include "core/geo/System.h"
#include "core/twin/Survey.h"
#include "viewer/look/Words.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QShortcut>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace twinlane {

std::optional<std::string> SystemPicker::ask(QWidget *parent, const QString &title, std::optional<Vec2> place,
                                             const std::string &suggestion)
{
    SystemPicker picker(parent, place, suggestion);
    picker.setWindowTitle(title);
    return picker.exec() == Accepted && picker.m_matches->currentItem()
               ? std::optional(picker.m_matches->currentItem()->text(0).toStdString())
               : std::nullopt;
}

SystemPicker::SystemPicker(QWidget *parent, std::optional<Vec2> place, std::string suggestion)
    : QDialog(parent),
      m_entries(geo::registeredSystems(place)),
      m_suggestion(std::move(suggestion)),
      m_search(new QLineEdit),
      m_matches(new QTreeWidget)
{
    resize(820, 480);
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("A name, a country, an EPSG code or a PROJ string"));
    m_matches->setAccessibleName(tr("Coordinate systems"));
    m_matches->setHeaderLabels({tr("Code"), tr("Name"), tr("Area of use")});
    m_matches->setRootIsDecorated(false);
    m_matches->setUniformRowHeights(true);
    m_matches->setColumnWidth(0, 120);
    m_matches->setColumnWidth(1, 340);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_search);
    column->addWidget(m_matches);
    column->addWidget(buttons);

    for (const auto &[key, step] : {std::pair(Qt::Key_Up, -1), {Qt::Key_Down, 1}}) {
        connect(new QShortcut(key, m_search, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
                this, [this, by = step] {
                    if (QTreeWidgetItem *next = m_matches->topLevelItem(m_matches->currentIndex().row() + by))
                        m_matches->setCurrentItem(next);
                });
    }
    connect(m_search, &QLineEdit::textChanged, this, [this, buttons] {
        list();
        buttons->button(QDialogButtonBox::Ok)->setEnabled(m_matches->topLevelItemCount() > 0);
    });
    connect(m_matches, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    list();
}

void SystemPicker::list()
{
    constexpr int mostRows = 300;
    static const QRegularExpression gap(R"([\s\-/:+,()]+)");
    const QString typed = m_search->text().trimmed();
    const QStringList words = typed.split(gap, Qt::SkipEmptyParts);
    m_matches->clear();
    const auto offer = [&](const std::string &code, const QString &name, const QString &area, bool isSure) {
        const QString all = toQt(code) + ' ' + name + ' ' + area;
        const bool matches = isSure || std::ranges::all_of(words, [&](const QString &word) {
                                 return all.contains(word, Qt::CaseInsensitive);
                             });
        if (matches && m_matches->topLevelItemCount() < mostRows
            && m_matches->findItems(toQt(code), Qt::MatchExactly).isEmpty())
            (new QTreeWidgetItem(m_matches, {toQt(code), name, area}))
                ->setToolTip(2, Words::asRichText(area));
    };
    const std::string definition = (typed.toInt() > 0 ? "EPSG:" + typed : typed).toStdString();
    if (geo::System(definition))
        offer(definition, systemTitle(definition), {}, true);
    if (!m_suggestion.empty())
        offer(m_suggestion, systemTitle(m_suggestion), tr("Suggested"), false);
    offer(twin::localSystem, systemTitle(twin::localSystem), {}, false);
    for (const geo::Entry &entry : m_entries)
        offer(entry.code, toQt(entry.name), toQt(entry.area), false);
    m_matches->setCurrentItem(m_matches->topLevelItem(0));
}

QString systemTitle(const std::string &definition)
{
    if (definition == twin::localSystem)
        return SystemPicker::tr("The map's own system, with its offset");
    const geo::System system(definition);
    return system ? toQt(system.name()) : SystemPicker::tr("Not a known coordinate system");
}

} // namespace twinlane
