#include "core/exporters/writers.h"
#include "core/files/notation.h"
#include "core/playback/keys.h"

namespace arcsketch {

namespace {

/// Of keys and looks together. Both are linear, so more rows change neither.
std::vector<double> rowTimes(const BakedClip& clip) {
    std::vector<double> times;
    times.reserve(clip.keys.size() + clip.looks.size());
    for (const Key& key : clip.keys)
        times.push_back(key.t);
    for (const Look& look : clip.looks)
        times.push_back(look.t);
    std::ranges::inplace_merge(times, times.begin() + std::ssize(clip.keys));
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

} // namespace

QByteArray writeCsv(const ExportJob& job) {
    using enum Feature;
    warnOfLeftOut(job, {Sprite, Events, Spawns, Aim, After, Loop, Life, Invisible});

    QByteArray csv = "clip,t,x,y,angle,size,alpha,r,g,b\n";
    for (const auto& clip : job.baked.clips) {
        const QByteArray name = csvCell(clip->name);
        for (const double time : rowTimes(*clip)) {
            const Key key = keyAt(clip->keys, time);
            const Look look = lookAt(clip->looks, time);
            csv += name + ',' + roundedNumber(time);
            for (const double coordinate : {key.x, key.y})
                csv += ',' + roundedNumber(coordinate, job.decimals);
            for (const double value : {key.angle, look.size, look.alpha, look.r, look.g, look.b})
                csv += ',' + roundedNumber(value);
            csv += '\n';
        }
    }
    return csv;
}

} // namespace arcsketch
