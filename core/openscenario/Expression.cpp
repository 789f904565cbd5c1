#include "core/openscenario/Expression.h"

#include "core/base/Problem.h"
#include "core/base/Text.h"

#include <charconv>

namespace twinlane::openscenario {

namespace {

struct Value {
    double number = 0.0;
    bool isBoolean = false;
};

struct Function {
    std::string_view name;
    int arity;
    double (*apply)(double, double);
};

constexpr std::array<Function, 15> functions{{
    {"round", 1, [](double x, double) { return std::round(x); }},
    {"floor", 1, [](double x, double) { return std::floor(x); }},
    {"ceil", 1, [](double x, double) { return std::ceil(x); }},
    {"sqrt", 1, [](double x, double) { return std::sqrt(x); }},
    {"abs", 1, [](double x, double) { return std::abs(x); }},
    {"sign", 1, [](double x, double) { return x == 0.0 ? 0.0 : std::copysign(1.0, x); }},
    {"sin", 1, [](double x, double) { return std::sin(x); }},
    {"cos", 1, [](double x, double) { return std::cos(x); }},
    {"tan", 1, [](double x, double) { return std::tan(x); }},
    {"asin", 1, [](double x, double) { return std::asin(x); }},
    {"acos", 1, [](double x, double) { return std::acos(x); }},
    {"atan", 1, [](double x, double) { return std::atan(x); }},
    {"pow", 2, [](double x, double y) { return std::pow(x, y); }},
    {"min", 2, [](double x, double y) { return std::min(x, y); }},
    {"max", 2, [](double x, double y) { return std::max(x, y); }},
}};

/// Recursive descent, with a function per level of precedence from the loosest down.
class Parser
{
public:
    Parser(std::string_view text, const ParameterLookup &lookup)
        : m_text(text), m_rest(text), m_lookup(lookup)
    {
    }

    std::string parse()
    {
        expect("${");
        const Value value = disjunction();
        expect("}");
        if (!trimmed(m_rest).empty())
            refuseSyntax();
        if (value.isBoolean)
            return value.number != 0.0 ? "true" : "false";
        return formatNumber(value.number);
    }

private:
    Value disjunction()
    {
        Value value = conjunction();
        while (acceptWord("or"))
            value = truth(conjunction().number != 0.0 || value.number != 0.0);
        return value;
    }

    Value conjunction()
    {
        Value value = sum();
        while (acceptWord("and"))
            value = truth(sum().number != 0.0 && value.number != 0.0);
        return value;
    }

    Value sum()
    {
        for (Value value = product();;) {
            if (accept("+"))
                value = finite(value.number + product().number);
            else if (accept("-"))
                value = finite(value.number - product().number);
            else
                return value;
        }
    }

    Value product()
    {
        for (Value value = unary();;) {
            if (accept("*"))
                value = finite(value.number * unary().number);
            else if (accept("/"))
                value = finite(value.number / unary().number);
            else if (accept("%"))
                value = finite(std::fmod(value.number, unary().number));
            else
                return value;
        }
    }

    Value unary()
    {
        if (++m_depth > maxExpressionDepth)
            refuse(Message("expression.too-deep", "%1 is nested deeper than the limit of %2"),
                   std::to_string(maxExpressionDepth));
        Value value;
        if (accept("-"))
            value = {-unary().number};
        else if (acceptWord("not"))
            value = truth(unary().number == 0.0);
        else
            value = primary();
        --m_depth;
        return value;
    }

    Value primary()
    {
        if (accept("(")) {
            const Value value = disjunction();
            expect(")");
            return value;
        }
        if (accept("$"))
            return parameter();
        if (acceptWord("pi"))
            return {pi};
        for (const bool literal : {true, false}) {
            if (acceptWord(literal ? "true" : "false"))
                return truth(literal);
        }
        for (const Function &function : functions) {
            if (acceptWord(function.name))
                return call(function);
        }
        double number = 0.0;
        const auto [stop, error] = std::from_chars(m_rest.begin(), m_rest.end(), number);
        if (error != std::errc{})
            refuseSyntax();
        m_rest = {stop, m_rest.end()};
        return finite(number);
    }

    Value parameter()
    {
        const std::string_view name = m_rest.substr(0, parameterNameLength(m_rest));
        m_rest.remove_prefix(name.size());
        const std::string text = m_lookup(name);
        if (text == "true" || text == "false")
            return truth(text == "true");
        const std::optional<double> number = parseTypedNumber(text);
        if (!number)
            refuse(Message("expression.operand", "%1 needs a number, but the parameter %2 is not one"),
                   std::string(name));
        return {*number};
    }

    Value call(const Function &function)
    {
        expect("(");
        const double first = disjunction().number;
        double second = 0.0;
        if (function.arity == 2) {
            expect(",");
            second = disjunction().number;
        }
        expect(")");
        return finite(function.apply(first, second));
    }

    static Value truth(bool value) { return {value ? 1.0 : 0.0, true}; }

    [[nodiscard]] Value finite(double number) const
    {
        if (!std::isfinite(number))
            refuse(Message(
                "expression.not-finite",
                "%1 has no finite value: it divides by zero, overflows or leaves a function's domain"));
        return {number};
    }

    bool accept(std::string_view token)
    {
        m_rest = trimmed(m_rest);
        const bool present = m_rest.starts_with(token);
        m_rest.remove_prefix(present ? token.size() : 0);
        return present;
    }

    bool acceptWord(std::string_view word)
    {
        return parameterNameLength(trimmed(m_rest)) == word.size() && accept(word);
    }

    void expect(std::string_view token)
    {
        if (!accept(token))
            refuseSyntax();
    }

    [[noreturn]] void refuseSyntax() const
    {
        if (m_rest.empty())
            refuse(Message("expression.unfinished", "the expression %1 is unfinished"));
        refuse(Message("expression.syntax", "the expression %1 cannot be read from '%2' on"),
               std::string(m_rest));
    }

    [[noreturn]] void refuse(Message message, std::string detail = {}) const
    {
        throw Refusal(message, {}, {std::string(m_text), std::move(detail)});
    }

    std::string_view m_text;
    std::string_view m_rest;
    const ParameterLookup &m_lookup;
    int m_depth = 0;
};

} // namespace

std::string evaluate(std::string_view text, const ParameterLookup &lookup)
{
    if (text.starts_with("${"))
        return Parser(text, lookup).parse();
    return text.starts_with('$') ? lookup(trimmed(text.substr(1))) : std::string(text);
}

std::size_t parameterNameLength(std::string_view text)
{
    const auto isNamePart = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_'
               || (c & 0x80) != 0;
    };
    return static_cast<std::size_t>(std::ranges::find_if_not(text, isNamePart) - text.begin());
}

} // namespace twinlane::openscenario
