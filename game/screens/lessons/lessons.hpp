#pragma once

#include "game/screens/lessons/lesson.hpp"
#include "game/widgets/menu_screen.hpp"

namespace panelfall {

/// The list of lessons, which marks those passed.
class LessonsScreen : public MenuScreen {
public:
    explicit LessonsScreen(Context& context);

    void on_return() override { select_first_open(); }

private:
    void select_first_open();
};

/// The name under which Progress keeps a pass.
[[nodiscard]] std::string progress_name(const Lesson& lesson);

void open_lessons(Context& context);
/// Asks a new player whether they want the lessons. Later calls do nothing.
void offer_lessons_once(Context& context);

}  // namespace panelfall
