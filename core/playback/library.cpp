#include "library.h"

#include "draw_sampler.h"

#include <mutex>
#include <unordered_map>

namespace arcsketch {

struct Library::Data {
    struct Entry {
        const std::shared_ptr<const BakedClip>* baked = nullptr;
        std::shared_ptr<const Playable> playable;
        mutable std::unique_ptr<const DrawSampler> drawSampler;
    };

    std::shared_ptr<const Playable> link(const std::string& name, const Data& previous);
    std::shared_ptr<const Playable> prepare(const std::shared_ptr<const BakedClip>& clip, const Data& previous);
    [[noreturn]] void refuseNesting(const std::string& cause, const std::string& last) const;

    Export content;
    std::unordered_map<std::string_view, Entry> clips;
    std::unordered_map<std::string_view, const BakedSprite*> sprites;
    std::vector<std::string_view> linking; ///< each spawns the next
    mutable std::mutex makingDrawSamplers;
};

void Library::Data::refuseNesting(const std::string& cause, const std::string& last) const {
    std::string chain;
    for (const std::string_view name : linking)
        chain.append(name).append(" > ");
    throw BadExport(namedPlace("clip", std::string(linking.front())), cause + ": " + chain + last);
}

std::shared_ptr<const Playable> Library::Data::link(const std::string& name, const Data& previous) {
    const auto found = clips.find(name);
    if (found == clips.end())
        throw BadExport(namedPlace("clip", std::string(linking.back())),
                        "it spawns the missing " + namedPlace("clip", name));
    std::shared_ptr<const Playable>& playable = found->second.playable;
    if (std::ranges::find(linking, name) != linking.end())
        refuseNesting("a clip spawns itself", name);
    if (std::ssize(linking) + (playable ? playable->depth : 0) > deepestSpawn)
        refuseNesting("clips are nested more than " + std::to_string(deepestSpawn) + " deep", name);
    if (!playable) {
        linking.push_back(found->first);
        playable = prepare(*found->second.baked, previous);
        linking.pop_back();
    }
    return playable;
}

std::shared_ptr<const Playable> Library::Data::prepare(const std::shared_ptr<const BakedClip>& clip,
                                                       const Data& previous) {
    const auto find = [&](const std::string& name) { return link(name, previous); };
    const auto unchanged = [&](const SpawnGroup& group) { return find(group.child->clip().name) == group.child; };
    const auto old = previous.clips.find(clip->name);
    if (old != previous.clips.end() && *old->second.baked == clip && content.scale == previous.content.scale) {
        const Playable& known = *old->second.playable;
        if (std::ranges::all_of(known.spawnGroups, unchanged) && (!known.onHit || unchanged(*known.onHit)))
            return old->second.playable;
    }
    validate(*clip);
    return std::make_shared<const Playable>(clip, find, content.scale);
}

Library::Library() : data_(std::make_shared<const Data>()) {}

Library::Library(Export content, const Library& previous) {
    const auto data = std::make_shared<Data>();
    data->content = std::move(content);
    validateSettings(data->content);
    for (const BakedSprite& sprite : data->content.sprites) {
        validate(sprite);
        if (!data->sprites.emplace(sprite.name, &sprite).second)
            throw BadExport(namedPlace("sprite", sprite.name), "the name is used twice");
    }
    for (const auto& clip : data->content.clips) {
        if (!data->clips.emplace(clip->name, Data::Entry{&clip}).second)
            throw BadExport(namedPlace("clip", clip->name), "the name is used twice");
    }
    for (const auto& clip : data->content.clips)
        data->link(clip->name, *previous.data_);
    data_ = data;
}

const Export& Library::content() const {
    return data_->content;
}

const BakedClip* Library::clip(std::string_view name) const {
    const auto found = data_->clips.find(name);
    return found == data_->clips.end() ? nullptr : found->second.baked->get();
}

const BakedSprite* Library::sprite(std::string_view name) const {
    const auto found = data_->sprites.find(name);
    return found == data_->sprites.end() ? nullptr : found->second;
}

const Playable& Library::playable(std::string_view name) const {
    const auto found = data_->clips.find(name);
    if (found == data_->clips.end())
        throw std::out_of_range("there is no " + namedPlace("clip", std::string(name)));
    return *found->second.playable;
}

const DrawSampler& Library::drawSampler(std::string_view name) const {
    const Data::Entry& entry = data_->clips.at(name);
    const std::scoped_lock lock(data_->makingDrawSamplers);
    if (!entry.drawSampler) {
        const BakedSprite* art = sprite(entry.playable->clip().sprite);
        entry.drawSampler =
            std::make_unique<DrawSampler>(entry.playable->sampler, art && !art->frames.empty() ? art : nullptr);
    }
    return *entry.drawSampler;
}

} // namespace arcsketch
