#pragma once

#include "core/authoring/Variants.h"
#include "editor/session/Session.h"

class QMenu;

namespace twinlane {

/// An item of a menu. One without a text is a separator.
struct Offer {
    QString text;
    std::function<void(Session &)> run;
    std::vector<Offer> more; ///< A submenu, if it cannot be run itself.
};

using Offers = std::vector<Offer>;

/// Moves the element up or down its list.
[[nodiscard]] Offers reorderings(const xml::Element &element);
/// What can be done with an element as a whole.
[[nodiscard]] Offers elementOffers(const xml::Element &element);
/// What can be done with a value, apart from typing another.
[[nodiscard]] Offers fieldOffers(const Project &project, const xml::Element &element,
                                 const std::string &attribute);
/// The optional values and children that these elements lack.
[[nodiscard]] Offers additionsTo(const Project &project, const std::vector<ElementRef> &owners);
/// The parts that the element can take. A new one becomes the selection.
[[nodiscard]] Offers partAdditionsTo(const xml::Element &element);
[[nodiscard]] Offer additionOf(const xml::Element &parent, std::string_view name);
/// Leads to each child of this name.
[[nodiscard]] Offer indexOf(const Project &project, const xml::Element &parent, std::string_view name);

void fill(QMenu &menu, const Offers &offers, Session &session);
void showOffers(const Offers &offers, Session &session, QWidget &parent, QPoint onScreen);

} // namespace twinlane
