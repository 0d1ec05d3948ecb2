"""Made-up reviews with all that the report must show: many scales, a long one, and words that look alike."""

import itertools
import random

# A noun, and the adjectives said of it.
SCALES = """
    room: tiny small cramped roomy spacious big large huge
    film: terrible awful bad poor mediocre decent good nice fine great excellent wonderful superb fantastic
    water: icy cold cool warm hot
    towel: filthy dirty clean spotless
    bed: soft firm squishy hard
    task: easy difficult tricky effortless hard
    chair: comfortable uncomfortable
    street: quiet noisy loud
    hotel: cheap expensive pricey
    child: happy sad
    offer: generous stingy
    clerk: rude polite
    lift: slow fast
    lamp: dim bright
    door: narrow wide
    bag: heavy light
    floor: wet dry
    tea: sweet bitter
    area: safe dangerous
    building: old new
    wall: thin thick
    knife: blunt sharp
    guest: rich penniless
    book: boring interesting
    pool: shallow deep
    foot: numb sore
"""
FORMS = ("We had a {0} {2} there.", "The {2} was very {0}.", "The {2} is either {0} or {1}.")
ASIDES = (
    "We saw the renovated lobby.",
    "It was a nice day, in a cosy inn.",
    "It was a cozy inn, and a cozy bar.",
    "It was a good day and a great trip, then a good trip and a great day.",
    "After a walk of {} miles, I felt that the very dreary soup was all that we could have hoped to eat.",
)
HOSTILE = "</script><img src=x onerror=alert(1)> & #'%"
CITIES = {"York": 300, "Leeds": 200, HOSTILE: 60, "": 30, "Ely": 10}  # with their reviews


def records():
    chance = random.Random(0)
    scales = [line.replace(":", "").split() for line in SCALES.strip().splitlines()]

    def sentence():
        (noun, *adjectives), *_ = chance.choices(scales, [len(scale) for scale in scales])
        return chance.choice(FORMS).format(*chance.sample(adjectives, 2), noun)

    def review(number, city):
        own = ("The room was not big.", "The street was noisy.")[city == "Leeds"]
        return [*(sentence() for _ in range(8)), ASIDES[number % len(ASIDES)].format(number), own]

    cities = [city for city, count in CITIES.items() for _ in range(count)]

    return [
        {"id": f"r{number}", "city": city, "stars": stars, "text": "\n\n".join(review(number, city))}
        for number, (city, stars) in enumerate(zip(cities, itertools.cycle((10, 2, 2, 1))))
    ]
