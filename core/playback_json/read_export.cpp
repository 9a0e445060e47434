#include "read_export.h"

#include "object_reader.h"

namespace arcsketch {
namespace {

using nlohmann::json;

/// Refuses deep nesting, or a flood of tiny values, before the parser spends memory on it.
void checkShape(std::string_view text) {
    constexpr int deepest = 64;
    const std::size_t mostValues = 1'000'000 + text.size() / 5; // the densest export has one to every six bytes
    std::size_t values = 0;
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"')
            quoted = !quoted;
        else if (quoted)
            i += c == '\\';
        else if (c == ']' || c == '}')
            --depth;
        else if ((c == '[' || c == '{') && ++depth > deepest)
            throw BadExport({}, "JSON is nested more than " + std::to_string(deepest) + " deep");
        values += !quoted && (c == ',' || c == '[' || c == '{');
    }
    if (values > mostValues)
        throw BadExport({}, "it has more values than the limit of " + std::to_string(mostValues) + " for its size");
}

json parse(std::string_view text) {
    checkShape(text);
    try {
        return json::parse(text);
    } catch (const json::exception& error) {
        // "[json.exception.parse_error.101] parse error at line 1, column 2: cause", or "[...] cause".
        const std::string message = error.what();
        const std::size_t line = message.find("at line ");
        const std::size_t colon = message.find(": ", line);
        if (colon == std::string::npos)
            throw BadExport({}, message.substr(message.find(' ') + 1));
        throw BadExport(message.substr(line + 3, colon - line - 3), message.substr(colon + 2, 200));
    }
}

} // namespace

Export parseExport(std::string_view text) {
    const json document = parse(text);
    const ObjectReader in(document);
    if (in.text("format") != "arcsketch")
        throw BadExport({}, "this is not an ArcSketch export: \"format\" must be \"arcsketch\"");
    if (const int version = in.whole("version"); version != 1 && version != 2)
        throw BadExport({}, "this player reads versions 1 and 2, not version " + std::to_string(version) +
                                (version > 2 ? ", which is from a newer ArcSketch" : ""));
    Export content;
    in.read(content);
    return content;
}

} // namespace arcsketch
