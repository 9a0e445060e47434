#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/field_binding.h"
#include "core/model/fields.h"

namespace arcsketch {

using binding::field;

template <>
const Fields<Project>& fieldsOf() {
    static const Fields<Project> table{
        field(&Project::scale,
              {.key = "scale",
               .label = Text::tr("Export scale"),
               .help = Text::tr("Multiplies exported coordinates, for a game whose units are not stage pixels."),
               .unit = "×",
               .min = 1e-6,
               .max = 1e6,
               .step = 0.25}),
        field(&Project::tolerance,
              {.key = "tolerance",
               .label = Text::tr("Position accuracy"),
               .help = Text::tr("How far the keyframes may stray from the exact motion. Smaller needs more keys."),
               .unit = "px",
               .min = 0.002,
               .max = 1000,
               .step = 0.05}),
        field(&Project::angleTolerance,
              {.key = "angleTolerance",
               .label = Text::tr("Angle accuracy"),
               .help = Text::tr("How far the keyframes' angle may stray. Smaller needs more keys."),
               .unit = "°",
               .min = 0.002,
               .max = 360,
               .step = 0.25}),
    };
    return table;
}

template <>
const Fields<Stage>& fieldsOf() {
    static const Fields<Stage> table{
        field(&Stage::width, {.key = "width",
                              .label = Text::tr("Width"),
                              .help = Text::tr("The width of the game's screen."),
                              .unit = "px",
                              .min = 1,
                              .max = limits::imageSide,
                              .step = 16}),
        field(&Stage::height, {.key = "height",
                               .label = Text::tr("Height"),
                               .help = Text::tr("The height of the game's screen."),
                               .unit = "px",
                               .min = 1,
                               .max = limits::imageSide,
                               .step = 16}),
        field(&Stage::backdrop, {.key = "backdrop",
                                 .label = Text::tr("Backdrop"),
                                 .help = Text::tr("A picture to draw over, such as a screenshot of the game."),
                                 .type = FieldType::FilePath}),
        field(&Stage::casterSprite, {.key = "casterSprite",
                                     .label = Text::tr("Caster"),
                                     .help = Text::tr("What the caster looks like, in the preview and in pictures."),
                                     .type = FieldType::SpriteName,
                                     .sinceVersion = 2}),
        field(&Stage::targetSprite, {.key = "targetSprite",
                                     .label = Text::tr("Target"),
                                     .help = Text::tr("What the target looks like, in the preview and in pictures."),
                                     .type = FieldType::SpriteName,
                                     .sinceVersion = 2}),
    };
    return table;
}

template <>
const Fields<Target>& fieldsOf() {
    static const Fields<Target> table{
        field(&Target::x, {.key = "x",
                           .label = Text::tr("Across"),
                           .help = Text::tr("Where the hero starts. By default, halfway across the stage."),
                           .unit = "px",
                           .min = -limits::coordinate,
                           .max = limits::coordinate,
                           .step = 10,
                           .sinceVersion = 2}),
        field(&Target::y, {.key = "y",
                           .label = Text::tr("Down"),
                           .help = Text::tr("Where the hero starts. By default, 0.85 of the way down the stage."),
                           .unit = "px",
                           .min = -limits::coordinate,
                           .max = limits::coordinate,
                           .step = 10,
                           .sinceVersion = 2}),
        field(&Target::speed, {.key = "speed",
                               .label = Text::tr("Speed"),
                               .help = Text::tr("How fast the hero can move."),
                               .unit = "px/s",
                               .min = 0,
                               .max = limits::coordinate,
                               .step = 20,
                               .sinceVersion = 2}),
        field(&Target::radius, {.key = "radius",
                                .label = Text::tr("Hit radius"),
                                .help = Text::tr("The circle that bullets must touch to hit the hero."),
                                .unit = "px",
                                .min = 0,
                                .max = limits::coordinate,
                                .sinceVersion = 2}),
    };
    return table;
}

template <>
const Fields<Sprite>& fieldsOf() {
    static const Fields<Sprite> table{
        field(
            &Sprite::source,
            {.key = "source",
             .label = Text::tr("Source"),
             .help = Text::tr(
                 "An image, a GIF, a folder of numbered frames, a series like walk_#.png or an Aseprite JSON export."),
             .type = FieldType::FilePath}),
        field(&Sprite::columns, {.key = "columns",
                                 .label = Text::tr("Columns"),
                                 .help = Text::tr("Cuts the image into this many frames across."),
                                 .min = 1,
                                 .max = limits::imageSide}),
        field(&Sprite::rows, {.key = "rows",
                              .label = Text::tr("Rows"),
                              .help = Text::tr("Cuts the image into this many frames down."),
                              .min = 1,
                              .max = limits::imageSide}),
        field(&Sprite::margin, {.key = "margin",
                                .label = Text::tr("Margin"),
                                .help = Text::tr("The border around all of a sheet's cells."),
                                .unit = "px",
                                .min = 0,
                                .max = limits::imageSide,
                                .sinceVersion = 2}),
        field(&Sprite::spacing, {.key = "spacing",
                                 .label = Text::tr("Spacing"),
                                 .help = Text::tr("The gap between a sheet's cells."),
                                 .unit = "px",
                                 .min = 0,
                                 .max = limits::imageSide,
                                 .sinceVersion = 2}),
        field(&Sprite::tag, {.key = "tag",
                             .label = Text::tr("Tag"),
                             .help = Text::tr("Plays one tag of an Aseprite export, in the tag's direction."),
                             .sinceVersion = 2}),
        field(&Sprite::frameCount,
              {.key = "frameCount",
               .label = Text::tr("Frames"),
               .help = Text::tr("Uses only the first frames, for a sheet whose last row is not full."),
               .min = 0,
               .max = 65536,
               .minimumLabel = Text::tr("All")}),
        field(&Sprite::ownTimes, {.key = "ownTimes",
                                  .label = Text::tr("Times from file"),
                                  .help = Text::tr("Frames of a GIF or an Aseprite export keep their own times.")}),
        field(&Sprite::frameTime, {.key = "frameTime",
                                   .label = Text::tr("Frame time"),
                                   .help = Text::tr("How long each frame shows."),
                                   .unit = "ms",
                                   .min = 1,
                                   .max = limits::duration,
                                   .step = 10}),
    };
    return table;
}

template <>
const Fields<SpriteStyle>& fieldsOf() {
    static const Fields<SpriteStyle> table{
        field(&SpriteStyle::play, {.key = "play",
                                   .label = Text::tr("Play"),
                                   .help = Text::tr("How the frames are used."),
                                   .choices = {{"loop", Text::tr("Loop")},
                                               {"once", Text::tr("Once")},
                                               {"order", Text::tr("One a shot, in order")},
                                               {"random", Text::tr("One a shot, at random")}}}),
        field(&SpriteStyle::pivot, {.key = "pivot",
                                    .label = Text::tr("Pivot"),
                                    .help = Text::tr("The point that follows the path, as a fraction of the frame."),
                                    .min = -100,
                                    .max = 100,
                                    .step = 0.05}),
        field(&SpriteStyle::forward, {.key = "forward",
                                      .label = Text::tr("Art points at"),
                                      .help = Text::tr("The way the picture itself points: 0 is right, -90 is up."),
                                      .unit = "°",
                                      .min = -360,
                                      .max = 360,
                                      .step = 45}),
        field(&SpriteStyle::flip,
              {.key = "flip",
               .label = Text::tr("Flip when fired left"),
               .help = Text::tr("Mirrors the picture with the path, so that it is never upside down.")}),
        field(&SpriteStyle::additive,
              {.key = "additive", .label = Text::tr("Glow"), .help = Text::tr("Adds its light to what is behind it.")}),
        field(&SpriteStyle::crisp,
              {.key = "crisp", .label = Text::tr("Crisp pixels"), .help = Text::tr("No smoothing, for pixel art.")}),
    };
    return table;
}

template <>
const Fields<ExportTarget>& fieldsOf() {
    static const Fields<ExportTarget> table{
        field(&ExportTarget::path, {.key = "path",
                                    .label = Text::tr("File"),
                                    .help = Text::tr("Where the export is written."),
                                    .type = FieldType::FilePath}),
        field(&ExportTarget::format,
              {.key = "format", .label = Text::tr("Format"), .help = Text::tr("The kind of file.")}),
        field(&ExportTarget::onSave, {.key = "onSave",
                                      .label = Text::tr("Write on save"),
                                      .help = Text::tr("Writes this export each time the project is saved.")}),
        field(
            &ExportTarget::clip,
            {.key = "clip", .label = Text::tr("Clip"), .help = Text::tr("Exports only this clip and what it spawns.")}),
        field(&ExportTarget::variant, {.key = "variant",
                                       .label = Text::tr("Variant"),
                                       .help = Text::tr("Exports this variant of the project."),
                                       .sinceVersion = 2}),
    };
    return table;
}

} // namespace arcsketch
