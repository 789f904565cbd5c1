#include "editor/panels/Finder.h"

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Names.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Profiles.h"
#include "core/xml/ElementPath.h"
#include "editor/profiles/ProfileWords.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Label.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QAbstractItemView>
#include <QAction>
#include <QHBoxLayout>
#include <QKeyEvent>

namespace twinlane {

Finder::Finder(Session &session, const QWidget &commands, QWidget *parent)
    : QLineEdit(parent), m_session(session), m_commands(commands)
{
    setAccessibleName(tr("Find anything"));
    setPlaceholderText(tr("Find anything"));
    setFocusPolicy(Qt::ClickFocus); // Or it would catch a stray focus, and with that the tools' keys.

    setMinimumWidth(120);
    setMaximumWidth(290);
    auto *inside = new QHBoxLayout(this);
    inside->setContentsMargins(0, 0, 8, 0);
    inside->addWidget(
        new Label(QKeySequence(Qt::CTRL | Qt::Key_K).toString(QKeySequence::NativeText), "note"), 0,
        Qt::AlignRight);
    setTextMargins(0, 0, 44, 0);

    m_completer.setModel(&m_names);
    m_completer.setWidget(this);
    m_completer.setFilterMode(Qt::MatchContains);
    m_completer.setCaseSensitivity(Qt::CaseInsensitive);
    m_completer.setMaxVisibleItems(12);
    m_completer.popup()->setObjectName("completions");
    connect(this, &QLineEdit::textEdited, this, [this](const QString &text) {
        m_completer.setCompletionPrefix(text.trimmed());
        m_completer.complete();
        const QModelIndex first = m_completer.completionModel()->index(0, 0);
        const QModelIndexList whole = m_completer.completionModel()->match(
            first, Qt::DisplayRole, text.trimmed(), 1, Qt::MatchFixedString);
        m_completer.popup()->setCurrentIndex(whole.value(0, first));
    });
    connect(&m_completer, qOverload<const QModelIndex &>(&QCompleter::activated), this, &Finder::choose);
}

bool Finder::event(QEvent *event)
{
    const auto *key = dynamic_cast<QKeyEvent *>(event);
    if (!key || key->key() != Qt::Key_Escape)
        return QLineEdit::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        m_completer.popup()->hide();
        clear();
        emit left();
    }
    return true;
}

void Finder::focusInEvent(QFocusEvent *event)
{
    if (event->reason() != Qt::PopupFocusReason)
        collect();
    m_completer.popup()->setFocusProxy(this);
    QLineEdit::focusInEvent(event);
}

void Finder::collect()
{
    m_names.clear();
    m_choices.clear();
    const auto offer = [this](const QIcon &picture, const QString &text, std::function<void()> choice) {
        auto *item = new QStandardItem(picture, text);
        item->setData(static_cast<uint>(m_choices.size()), Qt::UserRole);
        m_names.appendRow(item);
        m_choices.push_back(std::move(choice));
    };
    const auto selecting = [this](const std::function<ElementRef()> &element) {
        return [this, element] {
            m_session.selection().set({element()});
            emit found();
        };
    };

    const Project &project = m_session.project();
    const Scenario &scenario = *project.scenario;
    const QColor muted = Theme::current().muted;
    for (const Entity &entity : scenario.entities)
        offer(icon(entity.body.kind, m_session.playback().colors().of(entity.name)), toQt(entity.name),
              selecting([ref = entity.origin.element] { return ref; }));
    for (QAction *action : m_commands.actions()) {
        if (action->isEnabled())
            offer(icon("chevron-right"), action->iconText(), [action] { action->trigger(); });
    }
    const authoring::Names names(project);
    xml::PathCache paths;
    std::vector<xml::Element> parts = authoring::catalogsOf(project);
    parts.insert(parts.begin(), project.documents.root(project.scenarioFile));
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const xml::Element part = parts[i];
        std::ranges::copy(authoring::partsIn(part), std::back_inserter(parts));
        const bool isValue = part.name().ends_with("Declaration");
        if (part.attribute("name") && part.name() != "ScenarioObject"
            && !(isValue && authoring::entryAround(part)))
            offer(icon(isValue                               ? "parameters"
                       : part.file() == project.scenarioFile ? "story"
                                                             : "catalog",
                       muted),
                  toQt(names.nameOf(part)),
                  selecting([ref = ElementRef{part.file().string(), paths.of(part)}] { return ref; }));
    }
    for (const openpass::ProfileEntry &profile : authoring::profilesOf(project))
        offer(ProfileWords::picture(profile.kind()), toQt(profile.name),
              selecting([ref = authoring::refTo(profile.element)] { return ref; }));

    const QIcon roadIcon = icon("road", muted);
    const xml::Document *roads = project.documents.find(project.roadFile);
    for (const xml::Element &road : project.documents.root(project.roadFile).children("road")) {
        // The copy of the document keeps the element valid.
        offer(roadIcon, tr("Road %1 %2").arg(toQt(road.value("id")), toQt(road.value("name"))),
              selecting([document = *roads, road] { return authoring::refTo(road); }));
    }
}

void Finder::choose(const QModelIndex &match)
{
    const std::function<void()> choice = m_choices.at(match.data(Qt::UserRole).toUInt());
    clear();
    // The closed list may yet be activated as a dialog opens, and would hand the focus back to this.
    m_completer.popup()->setFocusProxy(nullptr);
    emit left();
    choice();
}

} // namespace twinlane
