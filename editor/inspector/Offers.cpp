#include "editor/inspector/Offers.h"

#include "core/authoring/Clipboard.h"
#include "core/authoring/Parameters.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Removal.h"
#include "core/authoring/Structure.h"
#include "core/authoring/Values.h"
#include "core/xml/ElementPath.h"
#include "editor/inspector/Labels.h"
#include "editor/session/Operations.h"
#include "viewer/look/Words.h"

#include <QMenu>

namespace twinlane {

namespace {

using xml::Element;

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(Offers)
};

using Editing = std::function<authoring::Change(const Project &, const Element &)>;

Offer editing(const QString &text, const QString &step, const Element &element, Editing edit)
{
    return {text, [step, target = authoring::refTo(element), edit = std::move(edit)](Session &session) {
                session.tryEdit(step, [&](const Project &project) {
                    return edit(project, authoring::find(project, target));
                });
            }};
}

Offer goingTo(const QString &text, const ElementRef &target)
{
    return {text, [target](Session &session) { session.selection().set({target}); }};
}

Offer offerOf(const Element &parent, const authoring::Opening &opening, bool selects)
{
    Offer offer{labelOf(opening.name)};
    for (const authoring::Variant &variant : opening.variants) {
        const QString text = opening.variants.size() == 1 ? offer.text : labelOf(variant.back());
        offer.more.push_back(
            {text, [text, variant, selects, target = authoring::refTo(parent)](Session &session) {
                 perform(session, Texts::tr("Add: %1").arg(text), selects, [&](const Project &project) {
                     return authoring::addChild(project, authoring::find(project, target), variant);
                 });
             }});
    }
    return offer.more.size() == 1 ? offer.more.front() : offer;
}

/// The parts that the inspector shows only as links.
bool needsOwnForm(const authoring::Opening &opening)
{
    return authoring::isPart(opening.parentName, opening.name) && opening.name != "ParameterDeclaration";
}

Offers parameterOffers(const Project &project, const Element &element, const std::string &attribute)
{
    const ElementRef target = authoring::refTo(element);
    Offers offers;
    if (authoring::canBecomeParameter(element, attribute)) {
        offers.push_back({Texts::tr("Make This a Parameter…"), [target, attribute](Session &session) {
                              const Element owner = authoring::find(session.project(), target);
                              askForName(session, Texts::tr("Make a parameter"),
                                         authoring::parameterNameFor(session.project(), owner, attribute),
                                         [&](const std::string &name) {
                                             return authoring::makeParameter(session.project(), owner,
                                                                             attribute, name);
                                         });
                          }});
    }
    Offer use{Texts::tr("Use a Parameter")};
    const bool canUse =
        !offers.empty()
        || (element.value(attribute).starts_with('$') && element.name() != "ParameterDeclaration");
    for (const std::string &name :
         canUse ? authoring::parametersFor(project, element, attribute) : std::vector<std::string>()) {
        use.more.push_back(editing(toQt(name), Texts::tr("Use %1").arg(toQt(name)), element,
                                   [attribute, name](const Project &, const Element &owner) {
                                       return authoring::setText(owner, attribute, '$' + name);
                                   }));
    }
    if (!use.more.empty())
        offers.push_back(std::move(use));
    return offers;
}

} // namespace

Offers reorderings(const Element &element)
{
    const ElementRef target = authoring::refTo(element);
    Offers offers;
    for (const int direction : {-1, 1}) {
        if (!authoring::canCopy(element) || !authoring::neighbourOf(element, direction))
            continue;
        offers.push_back({direction < 0 ? Texts::tr("Move Up") : Texts::tr("Move Down"),
                          [target, direction](Session &session) {
                              perform(session, Texts::tr("Reorder"), session.selection().contains(target),
                                      [&](const Project &project) {
                                          return authoring::shift(project, authoring::find(project, target),
                                                                  direction);
                                      });
                          }});
    }
    return offers;
}

Offers elementOffers(const Element &element)
{
    const ElementRef target = authoring::refTo(element);
    Offers offers;
    if (authoring::Names::kindOf(element) != xml::Reference::None && authoring::isOpenScenario(element))
        offers.push_back(
            {Texts::tr("Rename…"), [target](Session &session) { renameElement(session, target); }});
    if (authoring::canCopy(element)) {
        offers.push_back(
            {Texts::tr("Copy"), [target](Session &session) { copyElements(session, {target}); }});
        offers.push_back({Texts::tr("Duplicate"),
                          [target](Session &session) { duplicateElements(session, {target}, false); }});
    }
    std::ranges::move(reorderings(element), std::back_inserter(offers));
    if (authoring::canRemove(element))
        offers.push_back(
            {Texts::tr("Delete"), [target](Session &session) { deleteElements(session, {target}); }});
    return offers;
}

Offers fieldOffers(const Project &project, const Element &element, const std::string &attribute)
{
    Offers offers = parameterOffers(project, element, attribute);
    const authoring::Names names(project);
    for (const authoring::Link &link :
         authoring::isOpenScenario(element) ? names.linksFrom(element) : std::vector<authoring::Link>()) {
        if (link.from.name == attribute && link.target)
            offers.push_back(
                goingTo(Texts::tr("Go to %1").arg(toQt(link.name)), authoring::refTo(link.target)));
    }
    if (authoring::canUnset(element, attribute)) {
        offers.push_back(editing(Texts::tr("Unset"), Texts::tr("Unset %1").arg(labelOf(attribute)), element,
                                 [attribute](const Project &, const Element &owner) {
                                     return authoring::unset(owner, attribute);
                                 }));
    }
    // Some rows stand for a whole element.
    const bool isParameter = element.name() == "ParameterDeclaration" && attribute == "value";
    const bool isAssignment = element.name() == "ParameterAssignment" && attribute == "value";
    if (isParameter || isAssignment
        || (authoring::repeats(element) && element.attributes().size() == 1 && !element.firstChild())) {
        offers.emplace_back();
        if (isParameter || isAssignment)
            offers.push_back(
                goingTo(isParameter ? Texts::tr("Type, Limits and Uses") : Texts::tr("Choose the Parameter"),
                        authoring::refTo(element)));
        std::ranges::move(elementOffers(element), std::back_inserter(offers));
    }
    return offers;
}

Offers additionsTo(const Project &project, const std::vector<ElementRef> &owners)
{
    Offers offers;
    for (const ElementRef &owner : owners) {
        const Element element = authoring::find(project, owner);
        for (const xml::Field *field : authoring::unsetFieldsOf(element)) {
            if (!field->fallback) // One with a default has its row already.
                offers.push_back(editing(labelOf(field->name), Texts::tr("Add: %1").arg(labelOf(field->name)),
                                         element, [field](const Project &current, const Element &holder) {
                                             return authoring::addAttribute(current, holder, field->name);
                                         }));
        }
        offers.emplace_back();
        for (const authoring::Opening &opening : authoring::openingsOf(element))
            offers.push_back(offerOf(element, opening, needsOwnForm(opening)));
        offers.emplace_back();
    }
    return offers;
}

Offers partAdditionsTo(const Element &element)
{
    Offers offers;
    for (const authoring::Opening &opening : authoring::partOpeningsOf(element))
        offers.push_back(offerOf(element, opening, true));
    return offers;
}

Offer additionOf(const Element &parent, std::string_view name)
{
    for (const authoring::Opening &opening : authoring::openingsOf(parent)) {
        if (opening.name == name)
            return offerOf(parent, opening, needsOwnForm(opening));
    }
    return {};
}

Offer indexOf(const Project &project, const Element &parent, std::string_view name)
{
    constexpr std::size_t perMenu = 25;
    const authoring::Names names(project);
    const std::vector<Element> children = parent.children(name);
    xml::PathCache paths;
    Offer index;
    for (std::size_t i = 0; i < children.size(); ++i) {
        if (i % perMenu == 0)
            index.more.push_back(
                {Texts::tr("%1 to %2").arg(i + 1).arg(std::min(i + perMenu, children.size()))});
        const std::string_view own = names.nameOf(children[i]);
        index.more.back().more.push_back(goingTo(own.empty() ? QString::number(i + 1) : toQt(own),
                                                 {parent.file().string(), paths.of(children[i])}));
    }
    return index;
}

void fill(QMenu &menu, const Offers &offers, Session &session)
{
    for (const Offer &offer : offers) {
        const QString text = QString(offer.text).replace('&', "&&");
        if (text.isEmpty())
            menu.addSeparator();
        else if (offer.run) // Once the menu has closed, since it may open a dialog.
            QObject::connect(
                menu.addAction(text), &QAction::triggered, &session,
                [&session, run = offer.run] { run(session); }, Qt::QueuedConnection);
        else
            fill(*menu.addMenu(text), offer.more, session);
    }
}

void showOffers(const Offers &offers, Session &session, QWidget &parent, QPoint onScreen)
{
    auto *menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(*menu, offers, session);
    if (menu->isEmpty())
        menu->addAction(Texts::tr("Nothing to do here"))->setEnabled(false);
    menu->popup(onScreen);
}

} // namespace twinlane
