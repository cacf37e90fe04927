#include "game/sound/tunes.hpp"

namespace panelfall {
namespace {

using namespace instruments;

// clang-format off
TuneScore menu_tune() {
    return {98, 0.4F,
        "Fmaj7 Am7 Bbmaj7 C  Fmaj7 Dm7 Gm7 C7  Bbmaj7 C Am7 Dm7  Gm7 Am7 Bbmaj7 C7",
        "A4 - C5 E5 - - C5 . | E5 - G5 E5 - C5 A4 . | D5 - F5 A5 - - G5 F5  | G5 - - - E5 - . .  | "
        "A4 - C5 E5 - - F5 G5 | A5 - F5 D5 - - C5 . | Bb4 - D5 F5 - D5 Bb4 A4 | G4 - - - . . . . | "
        ". D5 F5 A5 - F5 D5 . | . E5 G5 C6 - G5 E5 . | C6 - A5 - G5 - E5 G5 | F5 - - - D5 - . .  | "
        ". Bb4 D5 F5 - - G5 F5 | E5 - - C5 - - A4 C5 | D5 - F5 - A5 - F5 D5 | E5 - - - G4 - . .",
        {&flute, &bell},
        {{&bass,  "1-----3-3-----1.", 36, 0.15F},
         {&piano, "x---..x-....x-..", 52, 0.032F, -0.3F},
         {&thump, "o.......o.......", 48, 0.12F},
         {&hat,   "....o.o.....o.o.", 60, 0.025F, 0.4F}}};
}

TuneScore play_tune() {
    return {124, 0,
        "C G Am F  C G F G  C G Am F  Dm7 G7 C C  "
        "F G Em Am  Dm7 G7 C C7  F Fm Em A7  Dm7 D7 G G7",
        "E5 . G5 E5 - C5 D5 E5 | D5 - B4 G4 - . B4 D5 | C5 . E5 A5 - G5 E5 C5 | A4 - C5 F5 - - . . | "
        "E5 . G5 C6 - G5 E5 G5 | B5 - G5 D5 - . G5 B5 | A5 - F5 C5 - F5 A5 G5 | G5 - - D5 - - . .  | "
        "E5 . G5 E5 - C5 D5 E5 | D5 - B4 G4 - . B4 D5 | C5 . E5 A5 - B5 C6 B5 | A5 - F5 C5 - - . . | "
        "F5 . F5 E5 - D5 C5 A4 | B4 - D5 G5 - F5 E5 D5 | C5 - - - . G4 A4 B4  | C5 - . . . . . .   | "
        "A5 - - - F5 - A5 C6 | B5 - - - G5 - - .   | G5 - - - E5 - G5 B5 | A5 - - - E5 - - .   | "
        "F5 - - A5 - - F5 E5 | D5 - - G5 - - F5 D5 | E5 - - - G5 - C6 -  | Bb5 - - - G5 - E5 . | "
        "A5 - - - C6 - A5 F5 | Ab5 - - - F5 - C5 . | G5 - - B5 - - G5 E5 | C#5 - E5 - A5 - G5 . | "
        "F5 - D5 - A4 - D5 F5 | F#5 - D5 - A5 - C6 - | B5 - - G5 - - D5 - | F5 - D5 - B4 - G4 .",
        {&reed, &flute},
        {{&bass,  "1--.3.1-..1.3-5.", 36, 0.15F},
         {&piano, "..x...x...x..x..", 53, 0.03F, -0.35F},
         {&pluck, "1.3.5.3.2.3.5.3.", 55, 0.035F, 0.4F},
         {&thump, "o.....o.o.......", 48, 0.17F},
         {&snare, "....o.......o...", 55, 0.07F},
         {&hat,   "o.o.o.o.o.o.o.o.", 60, 0.025F, 0.3F},
         {&hat,   ".o.o.o.o.o.o.o.o", 60, 0.03F, -0.3F, true},
         {&thump, "....o.....o.o.o.", 48, 0.14F, 0, true}}};
}

TuneScore versus_tune() {
    return {138, 0,
        "Am Am F G  Am Am Dm E7  Am Am F G  Dm E7 Am Am  F G C Am  Dm G E7 E7",
        "A4 . A4 C5 - E5 - D5 | C5 - A4 E5 - - . .  | F5 . F5 E5 - C5 - A4 | B4 - D5 G5 - - . .  | "
        "A5 . A5 G5 - E5 - G5 | A5 - C6 A5 - - . .  | F5 - D5 A5 - F5 E5 D5 | E5 - - G#5 - - B5 . | "
        "A4 . A4 C5 - E5 - D5 | C5 - A4 E5 - - . .  | F5 . F5 G5 - A5 - C6 | B5 - G5 D5 - - . .  | "
        "D5 F5 A5 D6 - A5 F5 D5 | E5 G#5 B5 D6 - B5 G#5 E5 | A5 - - - E5 - C5 - | A4 - - - . . . . | "
        "C5 - - F5 - - A5 -   | B5 - - G5 - - D5 -  | E5 - - G5 - - C6 B5  | A5 - - - E5 - . .   | "
        "F5 - - A5 - - D6 C6  | B5 - - G5 - - D5 F5 | E5 - - - G#5 - B5 -  | E5 . E5 . D5 . B4 .",
        {&brass, &reed},
        {{&bass,  "1.1.5.1.1.5.1.3.", 33, 0.15F},
         {&pad,   "x-------------..", 52, 0.024F, -0.35F},
         {&pluck, "1..3..5.1..3..5.", 57, 0.04F, 0.4F},
         {&thump, "o...o...o...o...", 48, 0.17F},
         {&snare, "....o.......o..o", 55, 0.07F},
         {&hat,   "..o...o...o...o.", 60, 0.035F, 0.3F},
         {&hat,   "oo.ooo.ooo.ooo.o", 60, 0.028F, -0.3F, true}}};
}

TuneScore puzzle_tune() {
    return {78, 0,
        "Cmaj7 Em7 Fmaj7 G  Am7 Em7 Dm7 G  Fmaj7 Em7 Dm7 Cmaj7  Fmaj7 Am7 Dm7 G",
        "E5 - - G5 B5 - - -  | G5 - - - . . D5 E5 | A5 - - - E5 - C5 - | D5 - - - . . . .   | "
        "C5 - - E5 G5 - - -  | B5 - - - G5 - E5 - | F5 - - A5 - - C5 - | B4 - - - . . . .   | "
        ". . A5 C6 E6 - C6 - | B5 - - - G5 - - -  | . . F5 A5 C6 - A5 - | G5 - - - E5 - - - | "
        ". . C5 F5 A5 - G5 - | E5 - - - C5 - - -  | D5 - F5 - A5 - F5 - | D5 - - - . . . .",
        {&bell, &flute},
        {{&piano,   "1-------3-------", 36, 0.12F},
         {&pad,     "x--------------.", 52, 0.02F, -0.35F},
         {&marimba, "1.3.4.6...4.3...", 52, 0.055F, 0.35F}}};
}

TuneScore dance_tune() {
    return {dance_beats_per_minute, 0,
        "Am7 Am7 Dm7 Dm7  Am7 Am7 Fmaj7 Em7  Fmaj7 G Em7 Am7  Fmaj7 G Am7 Am7",
        ". . E5 G5 A5 . G5 A5 | . C6 - A5 . . . . | . . D5 F5 A5 . F5 A5 | . C6 - D6 . . . . | "
        ". . E5 G5 A5 . G5 A5 | . E6 - C6 . A5 . . | C6 . A5 . F5 E5 - . | D5 . E5 . G5 E5 - . | "
        "A5 - - C6 - - A5 .   | B5 - - D6 - - B5 . | G5 - E5 - B5 - G5 . | A5 - - - . . . .  | "
        "A5 - - C6 - - E6 .   | D6 - - B5 - - G5 . | A5 . A5 . G5 E5 G5 A5 | . . . . . . . .",
        {&pluck, &piano},
        {{&bass,  "1.5.1.55.1.51.5.", 33, 0.16F},
         {&piano, "...x..x....x.x..", 55, 0.035F, -0.35F},
         {&thump, "o...o...o...o...", 48, 0.22F},
         {&snare, "....o.......o...", 58, 0.09F},
         {&chalk, "..o...o...o...o.", 60, 0.02F, 0.3F},
         {&hat,   "oo.ooo.ooo.ooo.o", 60, 0.02F, 0.3F}}};
}
// clang-format on

}  // namespace

TuneScore tune_score(Tune tune) {
    switch (tune) {
        case Tune::Play: return play_tune();
        case Tune::Versus: return versus_tune();
        case Tune::Puzzle: return puzzle_tune();
        case Tune::Dance: return dance_tune();
        default: return menu_tune();
    }
}

}  // namespace panelfall
