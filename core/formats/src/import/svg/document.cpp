#include "import/svg/document.h"

#include "import/svg/css_color.h"
#include "import/svg/units.h"

#include <algorithm>
#include <set>
#include <utility>

namespace kerf {
namespace {

constexpr size_t npos = std::string_view::npos;
// What a rule of style costs, in steps of reading one character. Higher refuses large style sheets sooner.
constexpr size_t stepsOfRule = 50;

// Only these bear on what comes in.
bool isStyleProperty(std::string_view name)
{
    static const std::set<std::string_view> names{"clip-path",
                                                  "clip-rule",
                                                  "color",
                                                  "display",
                                                  "fill",
                                                  "fill-opacity",
                                                  "fill-rule",
                                                  "filter",
                                                  "marker",
                                                  "marker-end",
                                                  "marker-mid",
                                                  "marker-start",
                                                  "mask",
                                                  "mask-type",
                                                  "mix-blend-mode",
                                                  "opacity",
                                                  "overflow",
                                                  "paint-order",
                                                  "stop-color",
                                                  "stop-opacity",
                                                  "stroke",
                                                  "stroke-dasharray",
                                                  "stroke-dashoffset",
                                                  "stroke-linecap",
                                                  "stroke-linejoin",
                                                  "stroke-miterlimit",
                                                  "stroke-opacity",
                                                  "stroke-width",
                                                  "transform",
                                                  "transform-box",
                                                  "transform-origin",
                                                  "vector-effect",
                                                  "visibility"};
    return names.contains(name) || name.starts_with("--");
}

bool isUnreadableColor(std::string_view property, std::string_view value)
{
    const bool isPaint = property == "fill" || property == "stroke";
    if ((!isPaint && property != "color" && property != "stop-color") || value == "inherit" || value == "currentcolor")
        return false;
    return !(isPaint && (value == "none" || value.starts_with("url("))) && !cssColor(value).isValid();
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators, Budget& steps)
{
    constexpr size_t stepsOfPart = 10;
    steps.spend(text.size());
    std::vector<std::string_view> parts;
    for (size_t start = 0; start < text.size();) {
        steps.spend(stepsOfPart);
        const size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (const std::string_view part = trimmed(text.substr(start, end - start)); !part.empty())
            parts.push_back(part);
        start = end + 1;
    }
    return parts;
}

std::string withoutComments(std::string_view text)
{
    std::string result;
    for (size_t start = text.find("/*"); start != npos; start = text.find("/*")) {
        result += text.substr(0, start);
        const size_t end = text.find("*/", start + 2);
        text.remove_prefix(end == npos ? text.size() : end + 2);
    }
    return result.append(text);
}

size_t closingBracket(std::string_view text, size_t open, char closing)
{
    size_t at = open + 1;
    for (int depth = 1; at < text.size(); ++at) {
        depth += (text[at] == text[open] ? 1 : 0) - (text[at] == closing ? 1 : 0);
        if (depth == 0)
            break;
    }
    return at;
}

// The simple selectors that the element answers to.
std::vector<std::string> partsOf(const XmlElement& element, Budget& steps)
{
    std::vector<std::string> parts{"*", element.name, '#' + element.value("id")};
    steps.spend(parts[1].size() + parts[2].size());
    const std::string classes = element.value("class");
    for (const std::string_view name : split(classes, " \t\r\n", steps))
        parts.push_back('.' + std::string(name));
    return parts;
}

} // namespace

SvgDocument::SvgDocument(const XmlElement& root, Budget& steps) : m_root(root), m_steps(steps)
{
    index(root);
    m_sheet = withoutComments(m_sheet);
    addRules(m_sheet);
}

void SvgDocument::index(const XmlElement& element)
{
    if (const std::string* id = element.find("id"))
        m_byId.emplace(*id, &element);
    if (element.name == "style")
        m_sheet += element.text + '\n';
    for (const XmlElement& child : element.children) {
        m_parents[&child] = &element;
        index(child);
    }
}

void SvgDocument::addRules(std::string_view sheet)
{
    for (size_t open = sheet.find('{'); open != npos; open = sheet.find('{')) {
        const size_t close = closingBracket(sheet, open, '}');
        // A statement such as @import ends with a semicolon, and has no block.
        const std::string_view head = sheet.substr(0, open);
        const std::string_view selectors = trimmed(head.substr(head.rfind(';') + 1));
        if (selectors.starts_with("@media")) {
            m_steps.spend(stepsOfRule);
            m_skipped.emplace_back(selectors);
        } else if (!selectors.starts_with('@')) {
            for (const std::string_view selector : split(selectors, ",", m_steps))
                addRule(selector, sheet.substr(open + 1, close - open - 1));
        }
        sheet.remove_prefix(std::min(close + 1, sheet.size()));
    }
    if (m_sheet.find("@import") != npos)
        m_skipped.emplace_back("@import");
}

void SvgDocument::addRule(std::string_view selector, std::string_view block)
{
    m_steps.spend(stepsOfRule);
    if (selector == ":root")
        selector = m_root.name;
    if (selector.find_first_of(":[+~") != npos) {
        m_skipped.emplace_back(selector);
        return;
    }
    Rule rule{.block = block};
    for (const std::string_view stretch : split(selector, ">", m_steps)) {
        bool isChild = !rule.selector.empty();
        for (std::string_view text : split(stretch, " \t\r\n", m_steps)) {
            Compound& compound = rule.selector.emplace_back(Compound{{}, std::exchange(isChild, false)});
            while (!text.empty()) {
                m_steps.spend(stepsOfRule);
                const std::string& part = compound.parts.emplace_back(text.substr(0, text.find_first_of(".#", 1)));
                rule.weight += part[0] == '#' ? 1'000'000 : part[0] == '.' ? 1000 : part[0] == '*' ? 0 : 1;
                text.remove_prefix(part.size());
            }
        }
    }
    if (rule.selector.empty())
        return;
    m_rulesByPart.emplace(rule.selector.back().parts.back(), m_rules.size());
    m_rules.push_back(std::move(rule));
}

// Whether the first `count` compounds of the selector end at this element.
bool SvgDocument::matches(const Rule& rule, size_t count, const XmlElement& element)
{
    const Compound& compound = rule.selector[count - 1];
    const std::vector<std::string> own = partsOf(element, m_steps);
    m_steps.spend(20 * own.size() * compound.parts.size());
    if (!std::ranges::all_of(compound.parts,
                             [&](const std::string& part) { return std::ranges::count(own, part) > 0; }))
        return false;
    if (count == 1)
        return true;
    for (auto up = m_parents.find(&element); up != m_parents.end(); up = m_parents.find(up->second)) {
        if (matches(rule, count - 1, *up->second))
            return true;
        if (compound.isChild)
            break;
    }
    return false;
}

const XmlElement* SvgDocument::target(std::string_view link) const
{
    if (link.starts_with("url("))
        link.remove_prefix(std::min(link.find_first_not_of(" \t\r\n\"'", 4), link.size()));
    link = trimmed(link.substr(0, link.find_first_of("\"')")));
    if (!link.starts_with('#'))
        return nullptr;
    const auto found = m_byId.find(link.substr(1));
    return found == m_byId.end() ? nullptr : found->second;
}

const XmlElement* SvgDocument::parentOf(const XmlElement& element) const
{
    const auto found = m_parents.find(&element);
    return found == m_parents.end() ? nullptr : found->second;
}

// As a browser does, this passes over a color that it cannot read, so that the one before it counts.
void SvgDocument::declare(std::string_view property, std::string_view text, Declarations& style)
{
    constexpr size_t stepsOfDeclaration = 20;
    const std::string name = property.starts_with("--") ? std::string(property) : lowerCase(property);
    text = trimmed(text);
    if (!isStyleProperty(name) || text.empty())
        return;
    m_steps.spend(stepsOfDeclaration);
    // Ids and the names of variables keep their case.
    const bool hasVariable = text.find("var(") != npos;
    std::string value = lowerCase(text);
    if (hasVariable)
        value = text;
    else if (value.starts_with("url("))
        value.replace(4, text.find(')') - 4, text.substr(4, text.find(')') - 4));
    if (!hasVariable && isUnreadableColor(name, value))
        m_unreadColors.insert(excerpt(text));
    else
        style[name] = std::move(value);
}

void SvgDocument::declareBlock(std::string_view block, Declarations& normal, Declarations& important)
{
    for (const std::string_view declaration : split(block, ";", m_steps)) {
        if (const size_t colon = declaration.find(':'); colon != npos) {
            const std::string_view value = declaration.substr(colon + 1);
            declare(trimmed(declaration.substr(0, colon)), value.substr(0, value.find('!')),
                    value.find('!') == npos ? normal : important);
        }
    }
}

// The text with its first `var()` replaced, or nothing if the variable is not set and has no fallback.
std::optional<std::string> SvgDocument::withVariable(const std::string& text, const XmlElement& element)
{
    const size_t start = text.find("var(");
    const size_t open = start + 3;
    const size_t close = closingBracket(text, open, ')');
    const std::string_view inside = std::string_view(text).substr(open + 1, close - open - 1);
    const size_t comma = inside.find(',');
    std::string_view value;
    for (const XmlElement* holder = &element; holder && value.empty(); holder = parentOf(*holder)) {
        m_steps.spend(stepsOfRule + text.size());
        value = declared(styleOf(*holder), trimmed(inside.substr(0, comma)));
    }
    if (value.empty() && comma == npos)
        return std::nullopt;
    m_steps.spend(value.size());
    return std::string(text).replace(start, close + 1 - start, value.empty() ? inside.substr(comma + 1) : value);
}

void SvgDocument::resolveVariables(const XmlElement& element, Declarations& style)
{
    // It ends a variable that names itself.
    constexpr int mostReplacements = 16;
    for (const auto& [name, written] : Declarations(style)) {
        if (written.find("var(") == npos)
            continue;
        std::optional<std::string> value = written;
        for (int i = 0; value && value->find("var(") != npos; ++i)
            value = i < mostReplacements ? withVariable(*value, element) : std::nullopt;
        style.erase(name);
        declare(name, value.value_or(""), style);
    }
}

const Declarations& SvgDocument::styleOf(const XmlElement& element)
{
    const auto [entry, isNew] = m_styles.try_emplace(&element);
    Declarations& style = entry->second;
    if (!isNew)
        return style;
    for (const auto& [name, value] : element.attributes) {
        if (isStyleProperty(name))
            declare(name, value, style);
    }
    std::vector<std::pair<long long, size_t>> applying;
    for (const std::string& part : partsOf(element, m_steps)) {
        for (auto [rule, end] = m_rulesByPart.equal_range(part); rule != end; ++rule) {
            if (const Rule& found = m_rules[rule->second]; matches(found, found.selector.size(), element))
                applying.emplace_back(found.weight, rule->second);
        }
    }
    std::ranges::sort(applying);
    Declarations important;
    for (const auto& [weight, rule] : applying)
        declareBlock(m_rules[rule].block, style, important);
    declareBlock(withoutComments(element.value("style")), style, important);
    for (auto& [name, value] : important)
        style[name] = std::move(value);
    resolveVariables(element, style);
    return style;
}

std::string_view declared(const Declarations& style, std::string_view property)
{
    const auto found = style.find(property);
    return found == style.end() ? std::string_view() : found->second;
}

std::string_view linkOf(const XmlElement& element)
{
    for (const auto& [name, value] : element.attributes) {
        if (name == "href" || name.ends_with(":href"))
            return element.find("href") ? *element.find("href") : value;
    }
    return {};
}

} // namespace kerf
