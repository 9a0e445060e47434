#pragma once

#include "app/document/artwork.h"
#include "app/widgets/section.h"
#include "core/base/text.h"
#include "core/model/fields.h"

// Ties the fields of the model's tables to the document.
namespace arcsketch {

/// A field's value in any clip, with this selection in it. Nothing where the clip has no such field.
using ValueInClip = std::function<std::optional<QVariant>(const Clip&, const Selection&)>;

/// Lets the binding list its value in each of the selected clips.
void compareSelectedClips(Binding& binding, const Document& document, const ValueInClip& read);
/// Lets it tell whether the shown variant changes it, and take that back. `owner` gives the clip that has the value,
/// where that is not the selected one.
void compareWithUsual(Binding& binding, Document& document, const ValueInClip& read,
                      const std::function<const Clip*()>& owner = {});

/// Some struct inside the project, found through the selection.
template <class Owner>
struct Subject {
    Document& document;
    /// Null while there is none to show.
    std::function<const Owner*()> find;
    std::function<Owner&(Project&, Selection&)> reach;
    /// As `find`, in any clip. With this its fields set every selected clip, and show what a variant changes.
    std::function<const Owner*(const Clip&, const Selection&)> findIn;

    using Get = std::function<QVariant(const Owner&)>;
    using Test = std::function<bool(const Owner&)>;

    /// The other selected clips are changed too where `readOther` finds a value in them.
    void edit(const FieldInfo& field, const std::function<void(Owner&)>& change,
              const ValueInClip& readOther = {}) const {
        const auto changeAll = [&](Project& project, Selection& selection) {
            change(reach(project, selection));
            for (const QString& name : std::as_const(selection.others))
                if (Selection other{.clip = name}; readOther && readOther(*project.find(name), other))
                    change(reach(project, other));
        };
        if (find())
            document.edit(Text::tr("Change %1").arg(field.label.toLower()), changeAll, field.key);
    }

    /// One of the fields in the struct's table.
    Binding operator[](const QString& key) const {
        const Field<Owner>* field = findField<Owner>(key);
        Binding binding = custom(*field, field->get, field->set, field->matters);
        if (findIn) // it has a usual value even where that does not matter
            compareWithUsual(binding, document, reader(field->get, {}));
        return binding;
    }

    Binding custom(const FieldInfo& field, const Get& get, const std::function<void(Owner&, const QVariant&)>& set,
                   const Test& matters = {}) const {
        const Subject self = *this;
        const ValueInClip read = findIn ? reader(get, matters) : ValueInClip();
        Binding binding{field, [self, get] { return get(*self.find()); },
                        [self, field, set, read](const QVariant& value) {
                            self.edit(field, [&](Owner& owner) { set(owner, value); }, read);
                        },
                        [self, matters] { return self.find() && (!matters || matters(*self.find())); }};
        if (read) {
            compareSelectedClips(binding, document, read);
            compareWithUsual(binding, document, read);
        }
        return binding;
    }

    ValueInClip reader(const Get& get, const Test& matters) const {
        return [locate = findIn, get, matters](const Clip& clip, const Selection& selection) {
            const Owner* owner = locate(clip, selection);
            return owner && (!matters || matters(*owner)) ? std::make_optional(get(*owner)) : std::nullopt;
        };
    }

    std::function<bool()> exists() const {
        return [finder = find] { return finder() != nullptr; };
    }
};

/// The selected clip, unless a sprite has taken its place in the inspector.
inline const Clip* inspectedClip(const Document& document) {
    return document.selection().sprite.isEmpty() ? document.clip() : nullptr;
}

/// `locate` takes a clip, const or not, and the selection, and gives a pointer into that clip or null.
template <class Owner, class Locate>
Subject<Owner> inClip(Document& document, Locate locate) {
    return {document,
            [&document, locate]() -> const Owner* {
                return inspectedClip(document) ? locate(*document.clip(), document.selection()) : nullptr;
            },
            [locate](Project& project, Selection& selection) -> Owner& {
                return *locate(project.edit(selection.clip), selection);
            },
            [locate](const Clip& clip, const Selection& selection) -> const Owner* { return locate(clip, selection); }};
}

inline Subject<Clip> selectedClip(Document& document) {
    return inClip<Clip>(document, [](auto& clip, const Selection& /*selection*/) { return &clip; });
}

template <class Content>
Subject<Content> selectedContent(Document& document) {
    return inClip<Content>(document,
                           [](auto& clip, const Selection& /*selection*/) { return clip.template as<Content>(); });
}

template <class Owner>
void addFields(Section* section, const Subject<Owner>& subject, const QStringList& keys) {
    for (const QString& key : keys)
        section->add(subject[key]);
}

/// The value of an enum that one of the field's choices stands for.
template <class Enum>
Enum choiceOf(const FieldInfo& field, const QVariant& key) {
    return static_cast<Enum>(keysOf(field.choices).indexOf(key.toString()));
}

/// What a designer calls a clip like this.
QString kindLabel(const Clip& clip);
/// Offers the clips that the selected one can name without a cycle.
Binding withClipOptions(const Document& document, Binding binding);
/// Puts an option for the empty name first.
Binding withNoneOption(Binding binding, const QString& label);
/// A drop-down that shows a prompt, and acts on the clip that is picked.
Binding clipChooser(const Document& document, const FieldInfo& field, const std::function<bool()>& shown,
                    const std::function<void(const QString&)>& picked);
/// A wrapped text, on show while `text` gives any.
void addNote(Section* section, const char* role, const std::function<QString()>& text);
/// As many rows as `count` says, each made when it is first needed.
void addRows(Section* section, const std::function<std::size_t()>& count,
             const std::function<FieldEditor(std::size_t)>& makeRow);

} // namespace arcsketch
