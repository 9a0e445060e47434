#include "app/document/pattern_commands.h"

#include "app/document/clip_commands.h"
#include "app/document/remarks.h"
#include "core/base/text.h"
#include "core/edits/body_edits.h"
#include "core/edits/clip_edits.h"
#include "core/edits/colour_edits.h"
#include "core/edits/dive_looks.h"
#include "core/edits/trail_edits.h"
#include "core/edits/volley_edits.h"
#include "core/geometry/path_query.h"
#include "core/model/references.h"
#include "core/sprites/builtins.h"

namespace arcsketch {

namespace {

QString adoptBuiltin(Project& project, const char* name) {
    return adoptSprite(project, builtinSprite(name));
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

/// Gives it a white sprite. A clip with none shows the orange dart, on which a tint would not show.
void makeTintable(Project& project, const QString& clipName) {
    project.edit(clipName).sprite = adoptBuiltin(project, "rice");
}

QString remarkOnWhiteSprite(const Clip& clip) {
    return Text::tr("\"%1\" got the white sprite \"%2\", so that its colours show.").arg(clip.name, clip.sprite);
}

/// A plain dart makes a poor meteor.
void makeFiery(Project& project, const QString& meteor) {
    if (const Clip& clip = *project.find(meteor); !clip.sprite.isEmpty() || clip.trail || !clip.spawns.empty())
        return;
    const QString fireball = adoptBuiltin(project, "fireball");
    project.edit(meteor).sprite = fireball;
    addImpact(project, meteor, glowSprite());
}

void showTints(Project& project, const QString& volleyName) {
    const Volley& volley = *project.find(volleyName)->as<Volley>();
    if (const Clip* dart = spritelessShotOf(project, volley);
        dart && std::ranges::count(volley.vary, RampField::Tint, &Ramp::field) > 0)
        makeTintable(project, QString(dart->name));
}

/// An edit that leaves a volley selected. A remark says what it did to the shot.
void editVolley(Document& document, const QString& label, const Document::Change& change) {
    const Project before = document.project();
    const QString source = document.selection().clip;
    document.edit(label, [&](Project& project, Selection& selection) {
        change(project, selection);
        showTints(project, selection.clip);
    });
    const auto* volley = document.content<Volley>();
    QStringList changes;
    if (volley && before.find(source) && !before.find(volley->clip) && !volley->clip.isEmpty())
        changes << Text::tr("This pattern needs another path, so it fires \"%1\", a copy of \"%2\".")
                       .arg(volley->clip, source);
    QSet<const Clip*> dives; // which only follow their bullets
    for (const Shared<Clip>& old : before.clips)
        dives << diveOf(before, *old);
    for (const Shared<Clip>& old : before.clips) {
        const Clip* now = document.project().find(old->name);
        if (now && now->after != old->after)
            changes << Text::tr("\"%1\" now flies straight on, at the same speed however far the target is.")
                           .arg(now->name);
        if (now && now->sprite != old->sprite && (old->name == source || !dives.contains(&*old)))
            changes << remarkOnWhiteSprite(*now);
    }
    remark(document, changes.join(' '));
}

} // namespace

void fireSelectedAs(Document& document, const VolleyPreset& preset) {
    editVolley(document, Text::tr("New volley"), [&](Project& project, Selection& selection) {
        const QString shot = selection.clip;
        selection = {.clip = addVolley(project, preset, shot)};
        if (const QString fired = project.find(selection.clip)->as<Volley>()->clip;
            preset.shots == PresetShots::Fall && fired != shot)
            makeFiery(project, fired);
    });
}

void fireSelectedInForm(Document& document, const Trajectory& drawn) {
    editVolley(document, Text::tr("Draw the pattern"), [&](Project& project, Selection& selection) {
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
    if (document.content<Volley>())
        editVolley(document, Text::tr("Add ramp"), [field](Project& project, Selection& selection) {
            const std::size_t index = addRamp(*project.edit(selection.clip).as<Volley>(), field);
            selection = {.clip = selection.clip, .item = Item{Lane::Ramps, index}};
        });
}

void setSelectedRampField(Document& document, RampField field) {
    editVolley(document, Text::tr("Change ramp"), [field](Project& project, Selection& selection) {
        if (Ramp& ramp = project.edit(selection.clip).as<Volley>()->vary.at(selection.item->index); ramp.field != field)
            setRampField(ramp, field);
    });
}

void makeSelectedSteer(Document& document) {
    document.editClip(Text::tr("Add steering"), [&](Clip& clip, Selection& selection) {
        addSteering(clip, Durations(document.project()).of(clip.name));
        selection = {.clip = clip.name};
    });
}

void makeSelectedDive(Document& document) {
    QStringList spread;
    const QString dived = document.selection().clip;
    document.edit(Text::tr("Dive at the target"), [&](Project& project, Selection& selection) {
        addDive(project, selection.clip);
        for (const QString& user : usersOf(project, selection.clip)) {
            const auto* volley = project.find(user)->as<Volley>();
            if (volley && volley->clip == selection.clip && stopsOnOneSpot(*volley)) {
                spreadStops(*project.edit(user).as<Volley>());
                spread
                    << Text::tr("\"%1\" now varies reach in place of speed, so that its shots stop apart.").arg(user);
            }
        }
        selection = {.clip = selection.clip};
    });
    if (diveOf(document.project(), *document.project().find(dived))) // or the edit was refused
        remark(document, spread.join(' '));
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

void explodeSelectedOnHit(Document& document) {
    document.edit(Text::tr("Explode on a hit"), [](Project& project, Selection& selection) {
        const QString explosion = addExplosion(project);
        project.edit(explosion).hidden = true;
        project.edit(selection.clip).onHit = explosion;
    });
}

void addDatumToSelected(Document& document) {
    document.editClip(Text::tr("Add game data"), [](Clip& clip, Selection& /*selection*/) { addDatum(clip); });
}

const Sprite& glowSprite() {
    return builtinSprite("glow");
}

void giveSelectedTrail(Document& document, const TrailPreset& preset) {
    document.edit(preset.trail.beam ? Text::tr("Make a beam") : Text::tr("Add trail"),
                  [&](Project& project, Selection& selection) {
                      selection = {.clip = applyTrail(project, selection.clip, preset, glowSprite())};
                  });
}

void removeSelectedTrail(Document& document) {
    document.edit(Text::tr("Remove trail"), [](Project& project, Selection& selection) {
        selection = {.clip = removeTrail(project, selection.clip)};
    });
}

void giveSelectedImpact(Document& document) {
    document.edit(Text::tr("Add impact"), [](Project& project, Selection& selection) {
        addImpact(project, selection.clip, glowSprite());
        selection = {.clip = selection.clip};
    });
}

void colourSelected(Document& document, const Tint& colour) {
    const bool hadSprite = document.clip() && !document.clip()->sprite.isEmpty();
    document.edit(Text::tr("Change colour"), [&](Project& project, Selection& selection) {
        for (const QString& name : selection.allClips()) {
            if (!project.find(name)->hasBody() || project.find(name)->tracks.tint.size() > 1)
                continue;
            setPlainColour(project, name, colour);
            if (const Clip& clip = *project.find(name);
                colour != Tint() && clip.sprite.isEmpty() && !clip.inheritsSprite())
                makeTintable(project, name);
        }
    });
    if (!hadSprite && document.clip() && !document.clip()->sprite.isEmpty())
        remark(document, remarkOnWhiteSprite(*document.clip()));
}

} // namespace arcsketch
