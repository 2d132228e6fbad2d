#include "merge/three_way.h"

#include <unordered_set>

namespace kerf {

MergedOrder mergeOrder(const ThreeWay<ListKeys>& lists)
{
    std::unordered_map<std::string, int> versionCount;
    for (const ListKeys* list : {&lists.base, &lists.ours, &lists.theirs}) {
        for (const std::string& key : *list)
            ++versionCount[key];
    }
    const auto commonOf = [&](ListKeys keys) {
        std::erase_if(keys, [&](const std::string& key) { return versionCount[key] < 3; });
        return keys;
    };
    const ListKeys base = commonOf(lists.base);
    const ListKeys ours = commonOf(lists.ours);
    const ListKeys theirs = commonOf(lists.theirs);
    MergedOrder order;
    if (ours != base && theirs != base && ours != theirs)
        order.disputed = *std::ranges::mismatch(ours, theirs).in1;

    const bool theyLead = ours == base && theirs != base;
    const ListKeys& leading = theyLead ? lists.theirs : lists.ours;
    const std::unordered_set<std::string> isLeading(leading.begin(), leading.end());
    std::unordered_map<std::string, ListKeys> followers;
    ListKeys* run = &order.keys;
    for (const std::string& key : theyLead ? lists.ours : lists.theirs) {
        if (isLeading.contains(key))
            run = &followers[key];
        else
            run->push_back(key);
    }
    for (const std::string& key : leading) {
        order.keys.push_back(key);
        if (const auto behind = followers.find(key); behind != followers.end())
            order.keys.insert(order.keys.end(), behind->second.begin(), behind->second.end());
    }
    return order;
}

} // namespace kerf
