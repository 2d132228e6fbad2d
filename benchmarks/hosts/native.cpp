// The native host of benchmarks/hosts/compare, which describes its arguments.

#include <kerf/kerf.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>
#include <iterator>
#include <limits>
#include <span>
#include <sstream>
#include <string>
#include <vector>

namespace {

using Request = std::vector<double>;

class Round {
public:
    explicit Round(const std::string& layout)
    {
        const KerfId id = kerf_load(m_core, layout.data(), static_cast<int32_t>(layout.size()))->id;
        m_struck = commandsOf(kerf_spawn(m_core, id, nullptr, nullptr)).front().id;
    }
    ~Round() { kerf_destroy(m_core); }
    Round(const Round&) = delete;
    Round& operator=(const Round&) = delete;

    void make(const std::string& kind, const Request& numbers)
    {
        read(ask(kind, numbers));
        do
            read(kerf_finish_cuts(m_core));
        while (kerf_has_pending_cuts(m_core) != 0);
    }

    size_t commandCount() const { return m_commandCount; }

private:
    static std::span<const KerfCommand> commandsOf(const KerfResult* result)
    {
        if (result->status != KERF_OK) {
            std::cerr << KERF_AT(char, result, result->message.offset) << '\n';
            std::exit(1);
        }
        return {KERF_AT(KerfCommand, result, result->items.offset), static_cast<size_t>(result->items.count)};
    }

    const KerfResult* ask(const std::string& kind, const Request& numbers)
    {
        if (kind == "chip")
            return kerf_break(m_core, m_struck, numbers[0], numbers[1], numbers[2]);
        std::vector<KerfVec2> points;
        for (size_t i = 0; i + 1 < numbers.size(); i += 2)
            points.push_back({numbers[i], numbers[i + 1]});
        if (kind == "crater")
            return kerf_carve(m_core, points.data(), static_cast<int32_t>(points.size()), 0, nullptr, KERF_EVERY_BODY);
        const KerfSegment line{points[0], points[1]};
        return kerf_slice(m_core, &line, nullptr, nullptr, KERF_EVERY_BODY);
    }

    void read(const KerfResult* result)
    {
        for (const KerfCommand& command : commandsOf(result)) {
            m_struck = command.type == KERF_KEEP_BODY ? command.id : m_struck;
            ++m_commandCount;
        }
    }

    KerfCore* m_core = kerf_create(KERF_VERSION);
    KerfId m_struck = 0;
    size_t m_commandCount = 0;
};

std::vector<Request> requestsIn(const std::string& path)
{
    std::vector<Request> requests;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        std::istringstream numbers(line);
        requests.emplace_back(std::istream_iterator<double>(numbers), std::istream_iterator<double>());
    }
    return requests;
}

} // namespace

int main(int argc, char** argv)
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() != 4) {
        std::cerr << "Usage: kerf_host_bench LAYOUT KIND REQUESTS ROUNDS\n";
        return 2;
    }
    std::ostringstream layout;
    layout << std::ifstream(arguments[0]).rdbuf();
    const std::vector<Request> requests = requestsIn(arguments[2]);
    double least = std::numeric_limits<double>::infinity();
    size_t commandCount = 0;
    for (int left = std::stoi(arguments[3]); left > 0; --left) {
        Round round(layout.str());
        const std::clock_t start = std::clock();
        for (const Request& request : requests)
            round.make(arguments[1], request);
        least = std::min(least, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        commandCount = round.commandCount();
    }
    std::cout << least << ' ' << commandCount << '\n';
    return 0;
}
