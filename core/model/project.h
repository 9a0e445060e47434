#pragma once

#include "core/model/clip.h"

#include <QVariant>

// File paths in a project are absolute in memory, and relative to the project on disk.
namespace arcsketch {

struct Sprite {
    QString name;
    /// An image, a GIF, numbered frames (a folder, or "walk_#.png"), an Aseprite JSON export, or "builtin:NAME".
    QString source;
    int columns = 1;
    int rows = 1;
    int margin = 0;     ///< px around a sheet's cells
    int spacing = 0;    ///< px between them
    QString tag;        ///< of an Aseprite export; empty takes every frame
    int frameCount = 0; ///< 0 takes all
    double frameTime = 50;
    bool ownTimes = true; ///< frames that bring their own time keep it
    SpriteStyle style;

    bool operator==(const Sprite&) const = default;
};

struct Stage {
    int width = 1280;
    int height = 720;
    QString backdrop;     ///< an image, or empty
    QString casterSprite; ///< what the two wear in the preview and in pictures; may be empty
    QString targetSprite;

    bool operator==(const Stage&) const = default;
};

/// The project's hero, at whom patterns aim.
struct Target {
    std::optional<double> x; ///< unset, they follow the stage's size
    std::optional<double> y;
    double speed = 240;
    double radius = 3;

    Vec2 positionOn(const Stage& stage) const {
        return {x.value_or(stage.width / 2.0), y.value_or(stage.height * 85 / 100.0)};
    }
    bool operator==(const Target&) const = default;
};

/// An export that the project remembers.
struct ExportTarget {
    QString path;
    QString format = "json";
    bool onSave = false;
    QString clip;    ///< keeps only this clip and what it spawns; empty keeps all
    QString variant; ///< empty for none

    bool operator==(const ExportTarget&) const = default;
};

/// One value that a variant gives to a clip.
struct ValueChange {
    QString clip;
    QString path;   ///< such as "speed" or "actors.2.count"
    QVariant value; ///< as that field's `set` takes it

    bool operator==(const ValueChange&) const = default;
};

/// A difficulty. See variants.h.
struct Variant {
    QString name;
    std::vector<ValueChange> changes;

    bool operator==(const Variant&) const = default;
};

/// The whole document as a value. Copies share the clips that neither has changed.
struct Project {
    std::vector<Shared<Clip>> clips;
    std::vector<Sprite> sprites;
    std::vector<ExportTarget> exports;
    Stage stage;
    double scale = 1;
    double tolerance = 0.25;
    double angleTolerance = 1;
    Target target;
    std::vector<Variant> variants;
    /// The clips have this variant's values, and its changes hold their usual ones meanwhile. It is not saved.
    QString shownVariant;

    QStringList clipNames() const;
    /// -1 where there is no such clip.
    int indexOf(const QString& clipName) const;
    const Clip* find(const QString& clipName) const;
    const Sprite* findSprite(const QString& spriteName) const;
    const Variant* findVariant(const QString& variantName) const;
    /// Throws Error where there is no such clip.
    Clip& edit(const QString& clipName);

    bool operator==(const Project&) const = default;
};

} // namespace arcsketch
