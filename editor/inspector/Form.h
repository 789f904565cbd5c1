#pragma once

#include "core/authoring/Change.h"

#include <QStringList>

#include <functional>

namespace twinlane {

/// How a row's text is to be stored.
enum class Writing : std::uint8_t {
    Value,    ///< Through the parameter that governs it, if there is one.
    Verbatim, ///< In the attribute itself.
};

/// One line of the inspector. For several selected things it stands for the same line of each.
struct FormRow {
    using Writer = std::function<authoring::Change(const Project &, const std::string &text, Writing)>;

    QString section;
    QString label;
    xml::Field field;
    std::optional<std::string> value; ///< Resolved. Nothing where the selected things differ.
    std::string expression;           ///< The attribute's text, if it uses parameters.
    std::string governor;             ///< The parameter that a typed value changes.
    QStringList options;              ///< If there are any, the value is chosen from them.
    std::vector<Writer> writers;      ///< None makes the row read-only.
    QString placeholder;              ///< What an empty value means.
    bool needsProjectFile = false;    ///< Its writers expect one, and may build on each other.
};

/// What the inspector shows for a selection, made from the schema's descriptions.
struct Form {
    QString title;
    QString kind;
    std::vector<FormRow> rows;
    std::set<SourceLocation> sources; ///< Of the elements that the rows come from.
    QString note;
    QStringList commands; ///< Offered as buttons.
};

/// With nothing selected, the form is the scenario's, or else the road file's.
[[nodiscard]] Form formFor(const Project &project, const History &history,
                           const std::vector<ElementRef> &selection);

} // namespace twinlane
