#pragma once

// Each throws an Error that names the limit, where the amount is over it. Amounts are doubles because they are often
// products, checked before anything that large is made.
namespace arcsketch {

void checkDuration(double duration);
void checkKeys(double count);
void checkSpawns(double count);
void checkEvents(double count);
/// The breaks or heading samples of one clip, which cost time and memory even where few keys come of them.
void checkDetail(double count);
void checkClipsAtOnce(double count);
void checkCueNameBytes(double bytes);

} // namespace arcsketch
