#pragma once

#include "import/common/budget.h"
#include "import/common/xml.h"

#include <map>
#include <set>
#include <unordered_map>

namespace kerf {

/// The value of each style property that is set. All but the ids in it is in lower case.
using Declarations = std::map<std::string, std::string, std::less<>>;

/// Empty if it is not set.
std::string_view declared(const Declarations& style, std::string_view property);

/// The element's `href`, with or without a prefix. Empty if it has none.
std::string_view linkOf(const XmlElement& element);

/// Finds an SVG's elements by id, and applies its style sheets to them.
class SvgDocument {
public:
    SvgDocument(const XmlElement& root, Budget& steps);

    /// From "#id" or "url(#id)". Null for anything else, such as a link to another file.
    const XmlElement* target(std::string_view link) const;
    /// Null for the root.
    const XmlElement* parentOf(const XmlElement& element) const;
    /// What attributes, style sheets and `style` set on the element itself, by the rules of the cascade.
    const Declarations& styleOf(const XmlElement& element);
    /// Selectors with attributes, siblings or pseudo-classes, and at-rules that import or depend on the medium.
    const std::vector<std::string>& skippedRules() const { return m_skipped; }
    /// Those that `styleOf` has passed over so far.
    const std::set<std::string>& unreadColors() const { return m_unreadColors; }

private:
    struct Compound {
        std::vector<std::string> parts; ///< Such as "path", ".solid" and "#floor".
        bool isChild = false;           ///< Of the compound before it; otherwise any descendant.
    };
    struct Rule {
        std::vector<Compound> selector;
        long long weight = 0;
        std::string_view block;
    };

    void index(const XmlElement& element);
    void addRules(std::string_view sheet);
    void addRule(std::string_view selector, std::string_view block);
    bool matches(const Rule& rule, size_t count, const XmlElement& element);
    void declare(std::string_view property, std::string_view text, Declarations& style);
    void declareBlock(std::string_view block, Declarations& normal, Declarations& important);
    std::optional<std::string> withVariable(const std::string& text, const XmlElement& element);
    void resolveVariables(const XmlElement& element, Declarations& style);

    const XmlElement& m_root;
    Budget& m_steps;
    std::string m_sheet;
    std::vector<Rule> m_rules;
    std::multimap<std::string, size_t> m_rulesByPart;
    std::vector<std::string> m_skipped;
    std::set<std::string> m_unreadColors;
    std::map<std::string_view, const XmlElement*> m_byId;
    std::unordered_map<const XmlElement*, const XmlElement*> m_parents;
    std::unordered_map<const XmlElement*, Declarations> m_styles;
};

} // namespace kerf
