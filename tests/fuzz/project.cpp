// Any bytes are either refused as a project, or give one that survives being saved. A small one is also baked, and its
// export must load and play.

#include "core/bake/baker.h"
#include "core/exporters/writers.h"
#include "core/playback_json/read_export.h"
#include "core/project_file/project_file.h"
#include "tests/fuzz/play.h"

using namespace arcsketch;
using fuzz::require;

namespace {

/// About how many times over the clip plays or fires others.
double multiplierOf(const Clip& clip) {
    double times = 1;
    if (const auto* volley = clip.as<Volley>())
        times = static_cast<double>(volley->count) * volley->waves * volley->layers;
    if (const auto* encounter = clip.as<Encounter>())
        for (const Actor& actor : encounter->actors)
            times += actor.count;
    if (const auto* storyboard = clip.as<Storyboard>())
        for (const Step& step : storyboard->steps)
            times += step.repeat;
    return times;
}

/// Others may rightly take seconds, which is the time for thousands of inputs.
bool isSmall(const Project& project) {
    double times = 1;
    for (const Shared<Clip>& clip : project.clips)
        times *= multiplierOf(*clip);
    return times <= 200;
}

void requireSavable(const Project& project) {
    Warnings warnings;
    require(readProject(writeProject(project, {}), {}, warnings) == project, "what is written reads back equal");
    require(warnings.isEmpty(), "what is written reads back without a warning");
}

void requirePlayable(const Export& baked) {
    Warnings warnings;
    fuzz::play(loadLibrary(writeJson({baked, 3, warnings}).toStdString()));
}

/// Nothing where `attempt` refuses its input.
template <class Attempt>
auto unlessRefused(const Attempt& attempt) -> std::optional<decltype(attempt())> {
    try {
        return attempt();
    } catch (const Error& refusal) {
        require(!refusal.cause().isEmpty(), "a refusal has a cause");
        return std::nullopt;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    Warnings warnings;
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const auto project = unlessRefused([&] { return readProject(bytes, {}, warnings); });
    if (!project)
        return 0;
    requireSavable(*project);
    if (!isSmall(*project))
        return 0;
    if (const auto baked = unlessRefused([&] { return Baker().all(*project); }))
        requirePlayable(*baked);
    return 0;
}
