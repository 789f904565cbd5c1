#include "core/authoring/Surveys.h"

#include "core/base/Text.h"
#include "core/xml/ElementPath.h"
#include "core/xml/Tree.h"

namespace twinlane::authoring {

namespace {

using xml::Element;
using xml::Tree;

/// Lets `alter` work on a copy of the <Survey>.
Change withSurvey(const Project &project, const std::function<void(Tree &)> &alter)
{
    const Element old = surveyElement(project);
    Tree survey = old ? xml::copyOf(old) : Tree{"Survey"};
    alter(survey);
    std::erase_if(survey.children, [](const Tree &group) {
        return group.children.empty()
               && (group.name == "Points" || group.name == "Marks" || group.name == "Distances");
    });
    const Element root = project.documents.root(project.mainFile);
    const xml::Edit edit =
        old ? xml::rewrite(old, survey) : xml::Edit{xml::insertChild(root, survey, projectSchema())};
    return edit.empty() ? Change() : Change{{{root.file(), edit}}};
}

Tree &groupIn(Tree &survey, const std::string &name)
{
    Tree *group = xml::findChild(survey, name);
    return group ? *group : xml::addChild(survey, {name}, projectSchema());
}

void setDatum(Tree &tree, const twin::Datum &datum)
{
    xml::set(tree, "system", datum.system);
    if (datum.heightOffset)
        xml::set(tree, "heightOffset", formatNumber(*datum.heightOffset));
}

void setPlace(Tree &tree, const twin::Mark &mark)
{
    xml::set(tree, "x", formatRounded(mark.at.x, 4));
    xml::set(tree, "y", formatRounded(mark.at.y, 4));
    if (mark.z)
        xml::set(tree, "z", formatRounded(*mark.z, 4));
    else
        xml::unset(tree, "z");
}

template <class Item>
void removeNamesakes(Tree &group, const std::vector<Item> &items)
{
    std::set<std::string_view> ids;
    for (const Item &item : items)
        ids.insert(item.id);
    std::erase_if(group.children, [&](const Tree &child) { return ids.contains(xml::valueOf(child, "id")); });
}

void addPoints(Tree &survey, const twin::PointSet &set)
{
    Tree fresh{"Points", {{"name", set.name}}};
    setDatum(fresh, set.datum);
    Tree *home = nullptr;
    for (Tree *group : xml::childrenOf(survey, "Points")) {
        removeNamesakes(*group, set.points);
        home = group->attributes == fresh.attributes ? group : home;
    }
    Tree &group = home ? *home : xml::addChild(survey, fresh, projectSchema());
    for (const twin::Point &point : set.points) {
        group.children.push_back(
            {"Point",
             {{"id", point.id},
              {"east", formatRounded(point.at.x, std::abs(point.at.x) > 360 ? 6 : 11)},
              {"north", formatRounded(point.at.y, std::abs(point.at.y) > 360 ? 6 : 11)}}});
        if (point.height)
            xml::set(group.children.back(), "height", formatRounded(*point.height, 6));
    }
}

void addTapes(Tree &group, const std::vector<twin::Tape> &tapes)
{
    std::set<std::pair<std::string_view, std::string_view>> ends;
    for (const twin::Tape &tape : tapes)
        ends.emplace(tape.from, tape.to);
    std::erase_if(group.children, [&](const Tree &old) {
        return ends.contains({xml::valueOf(old, "from"), xml::valueOf(old, "to")});
    });
    for (const twin::Tape &tape : tapes)
        group.children.push_back(
            {"Distance",
             {{"from", tape.from}, {"to", tape.to}, {"measured", formatRounded(tape.length, 6)}}});
}

void setLayer(Tree &survey, const std::string &name, const twin::SiteLayer &layer, const Path &projectFile)
{
    if (layer.file.empty())
        return;
    Tree &tree = groupIn(survey, name) = {name, {{"file", referenceTo(layer.file, projectFile)}}};
    setDatum(tree, layer.datum);
}

std::set<std::string> idsIn(const Tree &survey)
{
    std::set<std::string> ids;
    for (const Tree &group : survey.children) {
        for (const Tree &item : group.children)
            ids.emplace(xml::valueOf(item, "id"));
    }
    return ids;
}

/// `tree` is a copy of `element`.
void removeFrom(Tree &tree, const Element &element, const std::set<const xml::Node *> &doomed)
{
    const std::vector<Element> children = element.children();
    std::vector<Tree> kept;
    for (std::size_t i = 0; i < children.size(); ++i) {
        if (!doomed.contains(children[i].identity()))
            removeFrom(kept.emplace_back(std::move(tree.children[i])), children[i], doomed);
    }
    tree.children = std::move(kept);
}

Change rename(const Project &project, const Element &item, const std::string &id)
{
    const Element survey = surveyElement(project);
    const std::string_view old = item.value("id");
    Change change;
    bool isOldInUse = false;
    for (const Element &other : survey.descendants()) {
        if (other != item && other.name() == item.name() && other.value("id") == id)
            throw Refusal(Message("survey.id-taken", "the id %1 is taken"), other.location(), {id});
        isOldInUse = isOldInUse || (other != item && other.value("id") == old);
    }
    change.add(item, xml::setAttribute(item, "id", id));
    for (const Element &tape : survey.descendants("Distance")) {
        for (const std::string_view end : {"from", "to"}) {
            if (!isOldInUse && tape.value(end) == old)
                change.add(tape, xml::setAttribute(tape, end, id));
        }
    }
    return change;
}

} // namespace

bool isOfSurvey(const ElementRef &element)
{
    return element.path.starts_with("/Twinlane/Survey[");
}

xml::Element findInSurvey(const Project &project, const ElementRef &element)
{
    return isOfSurvey(element) ? find(project, element) : Element();
}

Change addSurvey(const Project &project)
{
    return withSurvey(project, [](Tree &) {});
}

Change addToSurvey(const Project &project, const twin::Survey &additions)
{
    return withSurvey(project, [&](Tree &survey) {
        setLayer(survey, "Orthophoto", additions.photo, project.mainFile);
        setLayer(survey, "Cloud", additions.cloud, project.mainFile);
        for (const twin::PointSet &set : additions.sets)
            addPoints(survey, set);
        Tree &marks = groupIn(survey, "Marks");
        removeNamesakes(marks, additions.marks);
        for (const twin::Mark &mark : additions.marks)
            setPlace(marks.children.emplace_back(Tree{"Mark", {{"id", mark.id}}}), mark);
        addTapes(groupIn(survey, "Distances"), additions.tapes);
    });
}

Change removeFromSurvey(const Project &project, const std::vector<ElementRef> &elements)
{
    const Element root = surveyElement(project);
    if (!root)
        return {};
    if (std::ranges::count(elements, refTo(root)) > 0)
        return {{{root.file(), {xml::removeElement(root)}}}};
    std::set<std::string_view> paths;
    for (const ElementRef &element : elements)
        paths.insert(element.path);
    xml::PathCache cache;
    std::set<const xml::Node *> doomed;
    for (const Element &part : root.descendants()) {
        if (paths.contains(cache.of(part)))
            doomed.insert(part.identity());
    }
    return withSurvey(project, [&](Tree &survey) {
        const std::set<std::string> before = idsIn(survey);
        removeFrom(survey, root, doomed);
        const std::set<std::string> after = idsIn(survey);
        const auto hasGone = [&](std::string_view id) {
            return before.contains(std::string(id)) && !after.contains(std::string(id));
        };
        std::erase_if(groupIn(survey, "Distances").children, [&](const Tree &tape) {
            return hasGone(xml::valueOf(tape, "from")) || hasGone(xml::valueOf(tape, "to"));
        });
    });
}

Change setSurveyValue(const Project &project, const ElementRef &element, std::string_view attribute,
                      const std::string &text)
{
    const Element item = findInSurvey(project, element);
    const xml::Field *field = item ? projectSchema().fieldOf(item, attribute) : nullptr;
    Change change;
    if (!field)
        return change;
    if (text.empty() && field->required)
        throw Refusal(Message("value.survey-empty", "%1 cannot be empty"), item.location(),
                      {std::string(attribute)});
    if (const std::optional<Problem> fault = text.empty() ? std::nullopt : field->check(text))
        throw Refusal(*fault);
    if (attribute == "id")
        return rename(project, item, text);
    if (const std::optional<Problem> fault =
            attribute == "system" ? framesOf(project).faultOf(text, item.location()) : std::nullopt;
        fault && fault->code() == "twin.unknown-system")
        throw Refusal(*fault);
    if (!text.empty() || item.attribute(attribute))
        change.add(item, text.empty() ? xml::removeAttribute(item, attribute)
                                      : xml::setAttribute(item, attribute, text));
    return change;
}

Change moveMark(const Project &project, const twin::Mark &mark)
{
    const Element element = findInSurvey(project, {mark.source.where.file, mark.source.path});
    Tree tree = xml::copyOf(element);
    setPlace(tree, mark);
    Change change;
    for (xml::Splice &splice : element ? xml::rewrite(element, tree) : xml::Edit())
        change.add(element, std::move(splice));
    return change;
}

Change setGeoreference(const Project &project, const Georeference &georeference)
{
    const Element header = project.documents.root(project.roadFile).child("header");
    if (!header)
        throw Refusal(Message("survey.no-header", "the road file needs a <header> to hold its georeference"),
                      {project.roadFile.string()});
    Tree tree = xml::copyOf(header);
    const auto part = [&](const std::string &name, std::size_t position) -> Tree & {
        Tree *found = xml::findChild(tree, name);
        return found ? *found
                     : *tree.children.insert(tree.children.begin() + static_cast<std::ptrdiff_t>(position),
                                             {name});
    };
    if (georeference.system != project.network->map().georeference.system)
        part("geoReference", 0).text = georeference.system;
    if (georeference.offset != Vec3() || georeference.heading != 0.0 || header.child("offset")) {
        Tree &offset = part("offset", xml::findChild(tree, "geoReference") ? 1 : 0);
        xml::set(offset, "x", formatRounded(georeference.offset.x, 5));
        xml::set(offset, "y", formatRounded(georeference.offset.y, 5));
        xml::set(offset, "z", formatNumber(georeference.offset.z));
        xml::set(offset, "hdg", formatRounded(georeference.heading, 13));
        if (xml::numberOf(tree, "revMinor") < 5) // OpenDRIVE 1.4 has no offset.
            xml::set(tree, "revMinor", "5");
    }
    Change change;
    for (xml::Splice &splice : xml::rewrite(header, tree))
        change.add(header, std::move(splice));
    return change;
}

std::string freeSurveyId(const twin::Survey &survey, const std::string &prefix)
{
    std::set<std::string_view> taken;
    for (const twin::PointSet &set : survey.sets) {
        for (const twin::Point &point : set.points)
            taken.insert(point.id);
    }
    for (const twin::Mark &mark : survey.marks)
        taken.insert(mark.id);
    for (const twin::Tape &tape : survey.tapes)
        taken.insert({tape.from, tape.to});
    std::size_t number = 1;
    while (taken.contains(prefix + std::to_string(number)))
        ++number;
    return prefix + std::to_string(number);
}

} // namespace twinlane::authoring
