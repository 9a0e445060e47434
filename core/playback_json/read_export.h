#pragma once

#include "../playback/library.h"

// The one part of playback that needs more than the standard library: nlohmann/json, and only to compile.
namespace arcsketch {

/// Reads the text of a JSON export. Throws BadExport, with the place and the cause, for text that is not JSON, is not
/// an export, is of a newer version, or lacks a required field. Unknown fields are ignored.
/// A Library checks the rest.
Export parseExport(std::string_view text);

inline Library loadLibrary(std::string_view text) {
    return Library(parseExport(text));
}

} // namespace arcsketch
