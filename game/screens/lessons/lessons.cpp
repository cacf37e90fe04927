#include "game/screens/lessons/lessons.hpp"

#include "game/screens/lessons/lesson_screen.hpp"
#include "game/widgets/dialog.hpp"

namespace panelfall {

LessonsScreen::LessonsScreen(Context& context) : MenuScreen(context, {"Lessons", "Lektionen"}) {
    for (std::size_t index = 0; index < all_lessons().size(); ++index) {
        const Lesson& lesson = all_lessons()[index];
        menu()
            .button(Text{"{}. {}"}.with(index + 1, lesson.title),
                    [&context, index] { context.push<LessonScreen>(index); })
            .shown_by([&context, name = progress_name(lesson)] {
                return context.progress().of(name) > 0 ? Text{"Passed", "Geschafft"} : Text{};
            });
    }
    select_first_open();
}

void LessonsScreen::select_first_open() {
    const auto& lessons = all_lessons();
    const auto open = std::ranges::find_if(lessons, [this](const Lesson& lesson) {
        return context().progress().of(progress_name(lesson)) == 0;
    });
    if (open != lessons.end()) menu().select(open - lessons.begin());
}

std::string progress_name(const Lesson& lesson) {
    return "lessons/" + std::string(lesson.id);
}

void open_lessons(Context& context) {
    context.push<LessonsScreen>();
}

void offer_lessons_once(Context& context) {
    if (!context.progress().raise("lessons-offered")) return;
    context
        .push<Dialog>(Text{"Welcome!", "Willkommen!"},
                      Text{"New to Panelfall? A few short lessons take you from the first swap to "
                           "chains. You can also find them in the menu later.",
                           "Neu bei Panelfall? Ein paar kurze Lektionen führen dich vom ersten "
                           "Tausch bis zu Ketten. Du findest sie auch später im Menü."})
        .answer({"Start the lessons", "Lektionen starten"},
                [&context] { context.push<LessonScreen>(0U); })
        .answer({"Not now", "Jetzt nicht"});
}

}  // namespace panelfall
