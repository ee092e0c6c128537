// The lesson runner's entry: the list that Learn opens, and the card of the addressed lesson.

import "./lessons.css";
import type { Signal } from "@preact/signals";
import { Dialog } from "../../ui/Panel";
import type { Exhibit } from "../exhibits";
import { lessonId } from "../routes";
import { addText, t } from "../text";
import { Card, UnknownLesson } from "./Card";
import { LessonList } from "./LessonList";

/** Fetches an exhibit's lessons and their text, and returns the component that runs them. */
export async function loadLessons({ id, course: loadCourse }: Exhibit) {
  const [code] = await Promise.all([loadCourse?.(), addText("lessons"), addText(`${id}-lessons`)]);
  const course = code?.default;
  if (!course) return undefined;

  return ({ menu }: { menu: Signal<boolean> }) => {
    const lesson = course.lessons.find(({ id }) => id === lessonId.value);
    const close = () => {
      menu.value = false;
    };
    return (
      <>
        {lesson && <Card key={lesson.id} course={course} lesson={lesson} />}
        {lessonId.value && !lesson && <UnknownLesson course={course} />}
        {menu.value && (
          <Dialog title={t("lessons")} onClose={close}>
            <p class="hint">{t("lessons-about")}</p>
            <LessonList course={course} onChosen={close} />
          </Dialog>
        )}
      </>
    );
  };
}
