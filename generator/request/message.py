"""One line for the user, written by kernels so that Python and a device say the same.

say(message, "--min-moves # is above --max-moves #")
fill_number(message, least)
fill_number(message, most)
"""

from typing import Annotated

from solver.machine import Byte, Record, Row, kernel, record

HOLE, MINUS, ZERO = b"#-0"
LONGEST_MESSAGE = 600
Text = Annotated[Row[Byte], LONGEST_MESSAGE]  # In UTF-8.


@record
class Message(Record):
    text: Text
    form: Text  # The words last said, with their holes.
    written: int  # How much of the form is in the text.


def text_of(message: Message) -> str:
    return bytes(list(message.text)).decode()


@kernel
def is_said(message: Message) -> bool:
    return len(message.text) > 0


@kernel
def write_to_next_hole(message: Message) -> None:
    while message.written < len(message.form) and message.form[message.written] != HOLE:
        message.text.append(message.form[message.written])
        message.written += 1
    message.written += 1


@kernel
def say(message: Message, words: str) -> None:
    """Add some words. Each # in them must then be filled."""
    message.form.clear()
    message.written = 0
    for byte in words.encode():
        message.form.append(byte)
    write_to_next_hole(message)


@kernel
def fill(message: Message, word: str) -> None:
    for byte in word.encode():
        message.text.append(byte)
    write_to_next_hole(message)


@kernel
def fill_number(message: Message, number: int) -> None:
    if number < 0:
        message.text.append(MINUS)
    power = 1
    while power * 10 <= abs(number):
        power *= 10
    while power > 0:
        message.text.append(ZERO + abs(number) // power % 10)
        power //= 10
    write_to_next_hole(message)


@kernel
def say_of(message: Message, words: str, name: str) -> None:
    """Say words that have the same name in every hole."""
    say(message, words)
    while message.written <= len(message.form):
        fill(message, name)


@kernel
def say_number(message: Message, words: str, number: int) -> None:
    say(message, words)
    fill_number(message, number)
