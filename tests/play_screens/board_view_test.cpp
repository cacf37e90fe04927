#include <set>

#include "engine/formats/board_text.hpp"
#include "engine/play/signals.hpp"
#include "game/screens/replays/viewer_screen.hpp"
#include "game/view/board/pointer_drag.hpp"
#include "game/widgets/board_look.hpp"
#include "tests/play_screens/playing.hpp"

namespace panelfall {
namespace {

/// A given board, and a view that hears it.
struct ViewedBoard {
    explicit ViewedBoard(std::string_view board, InputMethod method = InputMethod::Keys)
        : stack(parse_board(board), {.input_method = method}) {
        view.listen(signals);
        for (int frame = 0; frame < 4; ++frame) step();
    }

    void step(Input input = {}) {
        EventLog events;
        stack.step(input, events);
        publish(events);
    }
    void publish(const EventLog& events) {
        signals.publish(stack.frame() - 1, events);
        view.update(stack, &mixer);
    }
    void swap(int row, int column) {
        stack.place_cursor({Row{row}, Column{column}});
        step({key::swap});
    }
    [[nodiscard]] Point centre_of(int row, int column) const {
        return view.place_of({Row{row}, Column{column}}, stack).centre();
    }
    void drag(Point from, Point to, int frames_down) {
        step(pointer.input(view, stack, {from, true, true}));
        for (int frame = 0; frame < 60; ++frame) {
            step(pointer.input(view, stack, {to, false, frame < frames_down}));
        }
    }

    std::vector<DrawnText> draw() {
        std::vector<DrawnText> texts;
        canvas.log_text_to(&texts);
        canvas.begin({}, Language::English);
        view.draw(canvas, board_look(app.context()), stack);
        canvas.log_text_to(nullptr);
        return texts;
    }
    /// The colours and places of all that is drawn.
    std::vector<float> picture() {
        draw();
        const DrawList& list = canvas.draw_list();
        std::vector<float> figures;
        for (std::size_t i = 0; i < list.batches.back().first + list.batches.back().count; ++i) {
            const Vertex& vertex = list.vertices[i];
            figures.insert(figures.end(), {vertex.position.x, vertex.position.y,
                                           static_cast<float>(vertex.color.blue)});
        }
        return figures;
    }

    TestApp app;
    Stack stack;
    Signals signals;
    Mixer mixer;
    BoardView view;
    PointerDrag pointer;
    Canvas canvas;
};

constexpr std::string_view chain_of_two = "2..... 1..... 1..... 31.... 122...";

}  // namespace

TEST_CASE("a chain and a large match each raise a card, which goes again") {
    ViewedBoard board(chain_of_two);
    board.swap(2, 1);
    std::vector<std::string> cards;
    for (int frame = 0; frame < 400; ++frame) {
        board.step();
        for (const DrawnText& text : board.draw()) {
            if (cards.empty() || cards.back() != text.words) cards.push_back(text.words);
        }
    }
    CHECK(cards == std::vector<std::string>{"4", "x2"});
    CHECK(board.draw().empty());
}

TEST_CASE("a match that extends several Combos shows the largest, readable at any count") {
    ViewedBoard board("12....");
    const Cells blocks = Cells::visible();
    board.publish({{Event::Type::MatchStarted, blocks, 72},
                   {Event::Type::ComboExtended, blocks, 13},
                   {Event::Type::ComboExtended, blocks, 99},
                   {Event::Type::ComboExtended, blocks, 1}});
    for (int frame = 0; frame < 20; ++frame) board.step();
    const auto cards = board.draw();
    REQUIRE(cards.size() == 2);
    CHECK(cards[0].words == "72");
    CHECK(cards[1].words == "x100");
    for (const DrawnText& card : cards) {
        CHECK(card.area.height >= 20);
        CHECK(layout_area.contains({card.area.x, card.area.y}));
    }
}

TEST_CASE("pops climb with the match and with the chain") {
    ViewedBoard board(chain_of_two);
    board.swap(2, 1);
    for (int frame = 0; frame < 400; ++frame) board.step();
    std::vector<std::pair<int, int>> pops;
    std::set<Sound> heard;
    for (const auto& [sound, cue] : board.mixer.waiting_effects()) {
        heard.insert(sound);
        if (sound == Sound::Pop) pops.emplace_back(cue.level, cue.index);
    }
    CHECK(pops == decltype(pops){{1, 0}, {1, 1}, {1, 2}, {1, 3}, {2, 0}, {2, 1}, {2, 2}});
    CHECK(heard == std::set{Sound::Swap, Sound::BigMatch, Sound::Pop, Sound::Land, Sound::Match,
                            Sound::Chain, Sound::ChainEnd});
}

TEST_CASE("reduced flashing holds a match at one brightness") {
    const bool is_reduced = GENERATE(false, true);
    ViewedBoard board("11.1..");
    board.app.context().settings().reduce_flashing = is_reduced;
    board.view.options.cursor = false;
    board.swap(1, 3);
    for (int frame = 0; frame < 8; ++frame) board.step();
    std::set<std::vector<float>> pictures;
    for (int frame = 0; frame < 20; ++frame) {
        board.step();
        pictures.insert(board.picture());
    }
    CHECK(pictures.size() == (is_reduced ? 1 : 2));
}

TEST_CASE("reduced shake holds the well still") {
    const bool is_reduced = GENERATE(false, true);
    ViewedBoard board("12....");
    board.app.context().settings().reduce_shake = is_reduced;
    board.view.options.cursor = false;
    const auto still = board.picture();
    board.stack.set_stop_and_shake(0, 60);
    board.step();
    CHECK((board.picture() == still) == is_reduced);
}

TEST_CASE("the overlay labels what a Combo tracks") {
    ViewedBoard board(chain_of_two);
    board.app.context().settings().combo_overlay = true;
    board.swap(2, 1);
    CHECK(board.draw().empty());
    while (board.stack.grid().combos().empty()) board.step();
    const auto labels = board.draw();
    REQUIRE(labels.size() == 1);
    CHECK(labels[0].words == "x1");
}

TEST_CASE("a point maps to the cell that is drawn there, however far the stack has risen") {
    Game game(GameSetup::of(Mode::Endless, 1));
    const BoardView view({100, 50}, 0.7F);
    while (game.stack().tally().rows_added < 2) {
        game.step({});
        if (game.frame() % 37 != 0) continue;
        for (const Cell cell : Cells::up_to(visible_rows - 1)) {
            const Point centre = view.place_of(cell, game.stack()).centre();
            REQUIRE(view.position_at(centre, game.stack()) == Position(cell));
        }
    }
    CHECK_FALSE(view.position_at({99, 200}, game.stack()).is_somewhere());
}

TEST_CASE("dragging") {
    const InputMethod method = GENERATE(InputMethod::Pointer, InputMethod::Keys);

    SECTION("carries a block along its row, even in a flick that ends outside the well") {
        ViewedBoard board("123452", method);
        board.drag(board.centre_of(1, 1), {900, 20}, GENERATE(1, 50));
        CHECK(board_text(board.stack.grid()) == "234521\n");
        CHECK(board.stack.tally().swaps == 5);
    }
    SECTION("lets a block fall into the first gap") {
        ViewedBoard board("...1.. 23.45.", method);
        board.drag(board.centre_of(2, 4), board.centre_of(2, 1), 50);
        CHECK(board_text(board.stack.grid()) == "23145.\n");
    }
    SECTION("stops at a slab") {
        ViewedBoard board("12[==]", method);
        board.drag(board.centre_of(1, 1), board.centre_of(1, 6), 50);
        CHECK(board_text(board.stack.grid()) == "21[==]\n");
    }
    SECTION("makes no swap of two clicks") {
        ViewedBoard board("123452", method);
        for (const int column : {1, 2, 6, 5}) {
            board.step(board.pointer.input(board.view, board.stack,
                                           {board.centre_of(1, column), true, true}));
        }
        CHECK(board.stack.tally().swaps == 0);
    }
}

TEST_CASE("no frame of a versus game takes more than 20 draw calls") {
    TestApp game;
    game.context().settings().combo_overlay = true;
    const Playback& playback = game.open<ViewerScreen>(lively_replay()).playback();
    std::size_t most_calls = 0;
    while (!playback.game().is_over()) {
        game.step(7);
        most_calls = std::max(most_calls, game.draw({1920, 1080}).batches.size());
    }
    CHECK(most_calls <= 20);
}

}  // namespace panelfall
