from collections import Counter

from engine.rng import SPAN, STRIDE, Generator, scramble
from lessons.support.checks import expect
from lessons.support.endless import ends_soon
from lessons.support.games import chess, reply


def test_the_state_wraps_at_64_bits():
    generator = Generator(SPAN - 1)
    generator.next()
    expect(generator.state < SPAN, True, "state < SPAN", hint="Store the sum modulo SPAN.")


def test_it_gives_the_published_numbers_of_splitmix64():
    """It gives the published numbers of SplitMix64."""
    generator = Generator(1234567)
    first = scramble(1234567 + STRIDE)
    hint = {
        scramble(1234567): "Add STRIDE first, and then scramble.",
        1234567 + STRIDE: "Return the state scrambled.",
        first: "The same number came twice. Store the sum in self.state.",
        scramble((first + STRIDE) % SPAN): "Store the sum, and scramble only what you return.",
    }
    for number in (6457827717110365317, 3203168211198807973, 9817491932198370423):
        expect(generator.next(), number, "The next number from seed 1234567", hint=hint)


def test_below_comes_to_an_end():
    generator = Generator(1)
    with ends_soon("Drawing 20 numbers with below()"):
        for _ in range(20):
            generator.below(SPAN // 3 * 2)


def test_a_die_shows_each_face_about_equally_often():
    generator = Generator(1)
    faces = Counter(generator.below(6) for _ in range(6000))
    expect(sorted(faces), [0, 1, 2, 3, 4, 5], "The values of below(6)")
    assert all(900 < count < 1100 for count in faces.values()), faces


def test_below_is_the_remainder_of_the_next_number():
    hint = {973: "That is the second number. Draw again only if the first cannot be used."}
    expect(Generator(1234567).below(1000), 317, "below(1000) from seed 1234567", hint=hint)


def test_a_large_limit_does_not_favour_small_numbers():
    generator, limit = Generator(1), SPAN // 3 * 2
    share = sum(generator.below(limit) < limit // 2 for _ in range(2000)) / 2000
    hint = {0.7: "A bare % reaches the lower half twice. Draw again from SPAN - SPAN % limit up."}
    expect(round(share, 1), 0.5, "The share of results in the lower half", hint=hint)


def test_the_same_seed_plays_the_same_game_and_another_seed_does_not():
    def opening(seed):
        game = chess()
        return [reply("random", game, seed=seed) for _ in range(10)]

    assert opening(1) == opening(1) != opening(2)
