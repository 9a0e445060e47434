#pragma once

#include "tests/app/editor/editor.h"

#include <random>

namespace arcsketch::test {

/// Random edits of folders, variants and encounters.
class FightMonkey {
public:
    FightMonkey(Editor& editor, unsigned seed) : editor_(editor), document_(editor.document), random_(seed) {}

    /// Returns what it found wrong, or an empty text.
    QString act();

private:
    int below(qsizetype count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    QString anyOf(const QStringList& names) { return names.isEmpty() ? QString() : names[below(names.size())]; }

    void useList();
    void useVariants();
    void buildEncounter();
    void setValues();
    QString rearrange();
    /// An edit that renames, reorders, copies or deletes.
    std::function<void(Project&)> anyRearrangement();

    Editor& editor_;
    Document& document_;
    std::mt19937 random_;
    int lastName_ = 0;
};

} // namespace arcsketch::test
