#pragma once

#include "editor/story/Options.h"

namespace twinlane {

/// A word of a condition's sentence, or a slot in it.
struct Phrase {
    enum class Kind : std::uint8_t {
        Word,
        Typed,  ///< The `attribute` of the `element`.
        Chosen, ///< One of its `options`.
        Link,   ///< It leads to the `element`.
    };

    Kind kind = Kind::Word;
    QString text;
    QString name; ///< What a slot holds, such as "Distance".
    ElementRef element;
    std::string attribute;
    std::function<std::vector<Option>(Session &)> options;
};

struct Sentence {
    std::vector<Phrase> clause;  ///< "Ego is within 30 m of Target"
    std::vector<Phrase> details; ///< How it is measured, its edge and its delay.
};

/// For a <Condition>.
[[nodiscard]] Sentence phrasesOf(const xml::Element &condition);

/// "when Ego is within 30 m of Target and Ego is faster than 50 km/h, after 1 s". Empty without a condition.
[[nodiscard]] QString sentenceOf(const xml::Element &trigger);

} // namespace twinlane
