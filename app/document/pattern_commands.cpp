#include "app/document/pattern_commands.h"

#include "core/base/text.h"
#include "core/edits/body_edits.h"
#include "core/edits/clip_edits.h"
#include "core/edits/colour_edits.h"
#include "core/edits/trail_edits.h"
#include "core/edits/volley_edits.h"
#include "core/geometry/path_query.h"
#include "core/sprites/builtins.h"

namespace arcsketch {

namespace {

QString adoptBuiltin(Project& project, const char* name) {
    return adoptSprite(project, *std::ranges::find(builtinSprites(), name, &Sprite::name));
}

/// The box of the pixels that are at least half opaque, about the pivot, with x the way that the art points.
QRectF solidPartOf(const Document& document, const Artwork& artwork) {
    const auto& baked = document.baked().clip;
    const bool inherits = baked && document.clip()->sprite.isEmpty();
    const SpriteArt& art = artwork.sprites().find(inherits ? baked->sprite : document.clip()->sprite.toStdString());
    const QImage& image = (*art.frames)[art.frames->size() / 2].image;
    QRect solid;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        const auto isSolid = [](QRgb pixel) { return qAlpha(pixel) >= 128; };
        if (const auto first = std::ranges::find_if(row, isSolid); first != row.end()) {
            const auto end = std::find_if(row.rbegin(), row.rend(), isSolid).base();
            solid |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    const SpriteStyle& style = art.baked.style;
    return QTransform()
        .rotate(-style.forward)
        .mapRect(QRectF(solid.isNull() ? image.rect() : solid)
                     .translated(-style.pivot.x * image.width(), -style.pivot.y * image.height()));
}

} // namespace

void fireSelectedAs(Document& document, const VolleyPreset& preset) {
    document.edit(Text::tr("New volley"), [&](Project& project, Selection& selection) {
        selection = {.clip = addVolley(project, preset, selection.clip)};
    });
}

void fireSelectedInForm(Document& document, const Trajectory& drawn) {
    document.edit(Text::tr("Draw the pattern"), [&](Project& project, Selection& selection) {
        if (selection.clip.isEmpty())
            selection.clip =
                appendClip(project, plainBullet(boundsOf(drawn.path).centre(), adoptBuiltin(project, "orb")));
        selection = {.clip = addBurst(project, selection.clip, drawn)};
    });
}

void giveSelectedVolleyShape(Document& document, const Trajectory& drawn) {
    if (document.content<Volley>())
        document.edit(Text::tr("Draw the shape"),
                      [&](Project& project, Selection& selection) { addShape(project, selection.clip, drawn); });
}

void addRampToSelected(Document& document, RampField field) {
    document.editClip(Text::tr("Add ramp"), [field](Clip& clip, Selection& selection) {
        if (auto* volley = clip.as<Volley>())
            selection = {.clip = clip.name, .item = Item{Lane::Ramps, addRamp(*volley, field)}};
    });
}

void makeSelectedSteer(Document& document) {
    document.editClip(Text::tr("Add steering"), [&](Clip& clip, Selection& selection) {
        addSteering(clip, Durations(document.project()).of(clip.name));
        selection = {.clip = clip.name};
    });
}

void makeSelectedDive(Document& document) {
    document.edit(Text::tr("Dive at the target"), [](Project& project, Selection& selection) {
        addDive(project, selection.clip);
        selection = {.clip = selection.clip};
    });
}

void giveSelectedFlame(Document& document, const Artwork& artwork) {
    const double tail = -solidPartOf(document, artwork).left() * valueAt(document.clip()->tracks.size, 0, 1.0);
    document.edit(Text::tr("Add flame"), [tail](Project& project, Selection& selection) {
        addFlame(project, selection.clip, adoptBuiltin(project, "flame"), std::round(tail));
        selection = {.clip = selection.clip};
    });
}

void fitHitRadius(Document& document, const Artwork& artwork) {
    const QRectF solid = solidPartOf(document, artwork);
    document.editClip(Text::tr("Fit hit radius"), [&](Clip& clip, Selection& /*selection*/) {
        clip.hitRadius = std::round(std::min(solid.width(), solid.height())) / 2;
    });
}

void addDatumToSelected(Document& document) {
    document.editClip(Text::tr("Add game data"), [](Clip& clip, Selection& /*selection*/) { addDatum(clip); });
}

const Sprite& glintSprite() {
    return builtinSprite("glow");
}

void giveSelectedTrail(Document& document, const TrailPreset& preset) {
    document.edit(preset.trail.beam ? Text::tr("Make a beam") : Text::tr("Add trail"),
                  [&](Project& project, Selection& selection) {
                      selection = {.clip = applyTrail(project, selection.clip, preset, glintSprite())};
                  });
}

void removeSelectedTrail(Document& document) {
    document.edit(Text::tr("Remove trail"), [](Project& project, Selection& selection) {
        selection = {.clip = removeTrail(project, selection.clip)};
    });
}

void giveSelectedImpact(Document& document) {
    document.edit(Text::tr("Add impact"), [](Project& project, Selection& selection) {
        addImpact(project, selection.clip, glintSprite());
        selection = {.clip = selection.clip};
    });
}

void colourSelected(Document& document, const Tint& colour) {
    document.edit(Text::tr("Change colour"), [&](Project& project, Selection& selection) {
        for (const QString& name : selection.allClips()) {
            if (!project.find(name)->hasBody() || project.find(name)->tracks.tint.size() > 1)
                continue;
            setPlainColour(project, name, colour);
            if (Clip& clip = project.edit(name); colour != Tint() && clip.sprite.isEmpty() && !clip.inheritsSprite())
                clip.sprite = adoptSprite(project, builtinSprite("rice"));
        }
    });
}

} // namespace arcsketch
