#include "game/screens/lessons/lesson.hpp"

namespace panelfall {
namespace {

LessonSwap lesson_swap(int row, int column, int during_match = 0) {
    return {{Row{row}, Column{column}}, during_match};
}

// clang-format off
std::vector<Lesson> write_lessons() {
    return {
        {.id = "first-swap",
         .title = {"The first swap", "Der erste Tausch"},
         .explanation = {"The cursor holds two blocks and swaps them. Three of a kind in a row are a match, and vanish.",
                         "Der Cursor fasst zwei Blöcke und tauscht sie. Drei gleiche in einer Reihe sind ein Treffer und verschwinden."},
         .task = {"Move the cursor to the marked pair and swap it, or drag the block with the mouse.",
                  "Bewege den Cursor zum markierten Paar und tausche es, oder zieh den Block mit der Maus."},
         .afterword = {"That is the one move in the game. All else is where and when.",
                       "Mehr Züge gibt es nicht. Alles Weitere ist eine Frage von Ort und Zeit."},
         .board = "4....3"
                  "211315",
         .goal = {.largest_match = 3},
         .solution = {lesson_swap(1, 4)}},

        {.id = "columns",
         .title = {"Columns", "Spalten"},
         .explanation = {"Three above each other match too. Blocks swap only sideways, so a column is finished from the side.",
                         "Auch drei übereinander sind ein Treffer. Getauscht wird nur seitwärts, also ergänzt du eine Spalte von der Seite."},
         .task = {"Complete the column.", "Vervollständige die Spalte."},
         .afterword = {"Look for one colour on three neighbouring rows: it can usually be lined up.",
                       "Such eine Farbe in drei benachbarten Reihen: Meist lässt sie sich ausrichten."},
         .board = "..3..."
                  ".543.1"
                  "213254",
         .goal = {.largest_match = 3},
         .solution = {lesson_swap(2, 3)}},

        {.id = "falling",
         .title = {"Let it fall", "Fallen lassen"},
         .explanation = {"A block can be swapped with an empty cell. With nothing under it, it falls.",
                         "Ein Block lässt sich mit einem leeren Feld tauschen. Liegt nichts darunter, fällt er."},
         .task = {"Walk the block on the left into the gap.", "Schieb den linken Block in die Lücke."},
         .afterword = {"Pushing blocks off towers also keeps your stack flat, and you alive.",
                       "Wer Blöcke von Türmen schiebt, hält den Stapel flach und bleibt im Spiel."},
         .board = "4....3"
                  "15.442",
         .goal = {.largest_match = 3},
         .solution = {lesson_swap(2, 1), lesson_swap(2, 2)}},

        {.id = "raising",
         .title = {"The rising stack", "Der Stapel steigt"},
         .explanation = {"In a game, new rows push up from below, and you lose when the stack stays at the top. When you run short of blocks, raise it yourself.",
                         "Im Spiel drängen von unten neue Reihen nach. Bleibt der Stapel oben hängen, verlierst du. Gehen dir die Blöcke aus, heb ihn selbst an."},
         .task = {"Raise the stack by two rows: hold the raise key, or the right mouse button over the board.",
                  "Heb den Stapel um zwei Reihen an: Halte die Taste zum Heben oder die rechte Maustaste über dem Feld."},
         .afterword = {"More blocks give more chances. Leave a few rows free at the top.",
                       "Mehr Blöcke bieten mehr Chancen. Lass oben ein paar Reihen frei."},
         .board = "",
         .goal = {.rows_raised = 2}},

        {.id = "big-match",
         .title = {"Big matches", "Große Treffer"},
         .explanation = {"Four or more blocks at once score a bonus and stop the rise for a moment. In versus they send garbage.",
                         "Vier oder mehr Blöcke auf einmal bringen Bonuspunkte und halten den Stapel kurz an. Im Duell schicken sie Müll zum Gegner."},
         .task = {"Match five with one swap.", "Triff fünf mit einem Tausch."},
         .afterword = {"Build both ends first, and put the middle in last.",
                       "Bau erst beide Enden und setz die Mitte zuletzt ein."},
         .board = "..5..."
                  "..52.."
                  ".3154."
                  "215321"
                  "435142",
         .goal = {.largest_match = 5},
         .solution = {lesson_swap(3, 3)}},

        {.id = "first-chain",
         .title = {"A chain", "Eine Kette"},
         .explanation = {"When a match vanishes, the blocks above it fall. If they land in another match, that is a chain.",
                         "Verschwindet ein Treffer, fallen die Blöcke darüber. Landen sie in einem neuen Treffer, ist das eine Kette."},
         .task = {"Make a match, and watch it grow into an x2.", "Mach einen Treffer und sieh zu, wie x2 daraus wird."},
         .afterword = {"The outlines show the blocks that can carry a chain on. The settings turn them on for every game.",
                       "Die Umrisse zeigen, welche Blöcke eine Kette fortsetzen können. In den Einstellungen gibt es sie für jedes Spiel."},
         .board = "4..2.5"
                  "131122",
         .goal = {.chain = 2},
         .solution = {lesson_swap(1, 1)}},

        {.id = "planning",
         .title = {"Plan ahead", "Vorausplanen"},
         .explanation = {"Each further link is worth more than the last. Picture where the blocks will land, and prepare that before you begin.",
                         "Jedes weitere Glied zählt mehr als das vorige. Überleg, wo die Blöcke landen werden, und bereite das vor, ehe du anfängst."},
         .task = {"Prepare with one swap, then set off an x3.", "Bereite mit einem Tausch vor und löse dann x3 aus."},
         .afterword = {"In versus, an x3 sends a slab as wide as the board and two rows high.",
                       "Im Duell schickt x3 eine Platte über die ganze Breite, zwei Reihen hoch."},
         .board = "...3.."
                  "4.3253"
                  "131122",
         .goal = {.chain = 3},
         .solution = {lesson_swap(2, 5), lesson_swap(1, 1)}},

        {.id = "during-a-clear",
         .title = {"While it clears", "Während es blinkt"},
         .explanation = {"You can go on swapping while a match flashes, and so build the next link just in time. Here it flashes longer than usual.",
                         "Während ein Treffer blinkt, darfst du weitertauschen und so das nächste Glied gerade rechtzeitig bauen. Hier blinkt er länger als sonst."},
         .task = {"Make the column. While it flashes, drop the freed block into the gap for an x2.",
                  "Bilde die Spalte. Während sie blinkt, schieb den frei gewordenen Block in die Lücke: x2."},
         .afterword = {"Strong players build most of their chains like this.",
                       "So entstehen die meisten Ketten starker Spieler."},
         .board = "..2..."
                  "..1..."
                  ".421.."
                  "3512.4",
         .goal = {.chain = 2},
         .solution = {lesson_swap(2, 3), lesson_swap(2, 4, 1)}},

        {.id = "keep-it-going",
         .title = {"Keep it going", "Dranbleiben"},
         .explanation = {"Every link buys time for the next. Look at what lies on the flashing blocks, and bring it two partners.",
                         "Jedes Glied verschafft dir Zeit für das nächste. Schau, was auf den blinkenden Blöcken liegt, und bring ihm zwei Partner."},
         .task = {"Start the column, and add a link during each clear, up to x3.",
                  "Starte mit der Spalte und ergänze bei jedem Blinken ein Glied, bis x3."},
         .afterword = {"There is no limit: a chain lasts as long as you find links.",
                       "Eine Grenze gibt es nicht: Die Kette hält, solange du Glieder findest."},
         .board = "...1.."
                  "...4.."
                  "...5.."
                  "..54.1"
                  "3.45.1",
         .goal = {.chain = 3},
         .solution = {lesson_swap(2, 3), lesson_swap(2, 2, 1), lesson_swap(2, 5, 2)}},

        {.id = "garbage",
         .title = {"Garbage", "Müll"},
         .explanation = {"An opponent's attacks land on your stack as slabs, which cannot be swapped. A match that touches one turns it into blocks.",
                         "Angriffe des Gegners landen als Platten auf deinem Stapel, und die lassen sich nicht tauschen. Ein Treffer, der eine berührt, macht Blöcke aus ihr."},
         .task = {"Make a match that touches the slab.", "Mach einen Treffer, der die Platte berührt."},
         .afterword = {"A thick slab gives up only its bottom row each time.",
                       "Eine dicke Platte gibt jedes Mal nur ihre unterste Reihe her."},
         .board = "[====]"
                  "533132"
                  "241254",
         .goal = {.slabs_broken = 1},
         .solution = {lesson_swap(2, 4)},
         .garbage_row = {4, 1, 2, 5, 2, 3}},

        {.id = "garbage-chain",
         .title = {"A garbage chain", "Die Müllkette"},
         .explanation = {"A breaking slab shows its colours before they fall. Put a pair under one of them, and the attack becomes your chain.",
                         "Eine zerfallende Platte zeigt ihre Farben, bevor sie fallen. Leg ein Paar unter eine davon, und aus dem Angriff wird deine Kette."},
         .task = {"Break the slab. Before its blocks fall, prepare a column for an x2.",
                  "Zerbrich die Platte. Bereite eine Spalte für x2 vor, ehe ihre Blöcke fallen."},
         .afterword = {"That is all there is to know. The rest is practice: have fun!",
                       "Mehr gibt es nicht zu wissen. Der Rest ist Übung: viel Spaß!"},
         .board = "[====]"
                  "533132"
                  "152421"
                  "214515",
         .goal = {.chain = 2, .slabs_broken = 1},
         .solution = {lesson_swap(3, 4), lesson_swap(2, 3, 1)},
         .garbage_row = {1, 2, 4, 3, 2, 5}},
    };
}
// clang-format on

}  // namespace

const std::vector<Lesson>& all_lessons() {
    static const std::vector<Lesson> lessons = write_lessons();
    return lessons;
}

}  // namespace panelfall
