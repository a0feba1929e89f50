"""One student's exercise files, and the copies of them in which some answers are ours."""

import io
import re
import threading
from collections.abc import Collection

from coursekit.model.course import Course
from coursekit.model.errors import CourseError
from coursekit.model.files import Files
from coursekit.model.manifest import Exercise, Lesson
from coursekit.model.source import Source
from coursekit.workspace.merge import with_functions
from coursekit.workspace.progress import State, state_in

_OFF_LIMITS = {"pytest", "_pytest", "lessons", "coursekit"}
# Early releases of Python 3.11 can fail when two threads build syntax trees at once.
_PARSING = threading.Lock()


class Script:
    """`faults` has the exercises that need no test to fail, each with the reason."""

    def __init__(self, course: Course, lesson: Lesson, handed_in: Files) -> None:
        self._ours = course.checkpoint(lesson.number)
        self._all = [each for it in course.lessons[: lesson.number + 1] for each in it.exercises]
        self._files: Files = {}
        self.faults: dict[Exercise, str] = {}
        for path in dict.fromkeys(each.file for each in lesson.exercises):
            here = [each for each in lesson.exercises if each.file == path]
            try:
                with _PARSING:
                    self._files[path] = self._read(path, handed_in.get(path), here)
            except CourseError as error:
                self.faults |= dict.fromkeys(here, str(error))

    def with_only(self, theirs: Collection[Exercise]) -> Files:
        """Their files, with our answer to every other exercise, of earlier lessons too."""
        with _PARSING:
            return {path: self._mixed(path, theirs) for path in {each.file for each in theirs}}

    def without_ours(self, message: str) -> str:
        """A failure may quote a line of an answer that we put in, which may yet be withheld."""

        def lines(files: Files) -> set[str]:
            texts = (files[path].decode() for path in self._files)
            return {line.strip() for text in texts for line in text.splitlines()}

        secret = lines(self._ours) - lines(self._files) - {""}
        return "\n".join(line for line in message.splitlines() if line.strip() not in secret)

    def _mixed(self, path: str, theirs: Collection[Exercise]) -> bytes:
        content, ours = self._files[path], Source(path, self._ours[path])
        others = [it.function for it in self._all if it.file == path and it not in theirs]
        names = list(filter(ours.has_function, others))
        if names and (merged := with_functions(content, self._ours[path], names)):
            return merged
        for name in names:  # The file is not indented as ours is.
            if (source := Source(path, content)).has_function(name):
                content = source.with_body(name, ours.body(name))
        return content

    def _read(self, path: str, content: bytes | None, exercises: list[Exercise]) -> bytes:
        if content is None:
            raise CourseError(f"{path} was not handed in.")
        if b"\0" in content:
            raise CourseError(f"{path} is not UTF-8 text.")
        # An accent from another encoding is nearly always in a comment, where it does no harm.
        text = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", "replace").read()
        if _syntax_error(path, text):
            for exercise in exercises:
                text = self._cut_out_if_broken(exercise, text)
            if error := _syntax_error(path, text):
                raise CourseError(error)
        content = text.encode()
        if imported := Source(path, content).imports() & _OFF_LIMITS:
            raise CourseError(f"{path} imports {min(imported)}, and an answer may not.")
        for each in exercises:
            if (state := state_in(content, each)) is not State.WRITTEN:
                self.faults.setdefault(each, f"{each.function} is {state}.")
        return content

    def _cut_out_if_broken(self, exercise: Exercise, text: str) -> str:
        """Find a function by its indentation, so that its syntax error spares its neighbours."""
        name = exercise.function.rpartition(".")[2]
        further = r"(?:\n(?:[ \t]*(?:[#)].*)?$|(?!\1\S)[ \t].*))*"
        found = list(re.finditer(rf"^([ \t]*)def {name}\b.*{further}", text, re.MULTILINE))
        if len(found) != 1:
            return text
        [function] = found
        before, after = text[: function.start()], text[function.end() :]
        above = "\n" * before.count("\n")
        alone = ("if True:" if function[1] else "") + above + function[0]
        if not (error := _syntax_error(exercise.file, alone)):
            return text
        self.faults[exercise] = error
        blank = f"{function[1]}def {name}():\n{function[1]}    pass"
        return before + blank + "\n" * (function[0].count("\n") - 1) + after


def _syntax_error(path: str, text: str) -> str | None:
    try:
        compile(text, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        return f"{path}, line {error.lineno}: {type(error).__name__}: {error.msg}"
    except (ValueError, RecursionError, MemoryError) as error:
        return f"{path} cannot be compiled: {error}"
    return None
