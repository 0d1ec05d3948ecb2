"""The words that tell what a predicate is, and what it is said of."""

import re

from adjspark.english.wordlists import word_set

# After "was", these name a state more often than an event. Other participles need a sign such as "very".
STATES = word_set("""
    battered bent blemished blocked blurred broken bruised burned burnt busted chipped clogged cluttered
    congested contaminated corroded corrupted cracked creased crumpled crushed damaged decayed dented
    dilapidated discolored discoloured distorted faded flawed flooded frayed frozen infested jammed mangled
    marked muffled neglected polluted ripped ruined rusted scratched scuffed shattered smashed smudged soaked
    soiled spoiled spoilt stained stuck tangled tarnished tattered torn warped weathered wilted worn wrecked
    wrinkled closed crammed cramped crowded dated deserted isolated packed secluded sheltered
    baked charred chilled cooked dried fried grilled melted roasted salted seasoned spiced sweetened toasted
    balanced complicated contrived detailed exaggerated inflated limited organised organized padded polished
    refined rushed sophisticated carpeted equipped furnished heated insulated lit tiled ventilated
    refurbished remodeled remodelled renovated updated
    alarmed amazed amused annoyed appalled ashamed astonished astounded baffled bewildered bored bothered
    bummed charmed concerned confused delighted depressed determined devastated disappointed discouraged
    disgusted dismayed displeased dissatisfied distracted distressed disturbed drained drunk embarrassed
    enchanted excited exhausted experienced fascinated frightened frustrated gutted hooked horrified
    humiliated hurt impressed injured insulted interested intrigued irritated motivated offended overwhelmed
    pleased puzzled relaxed relieved rested satisfied scared shocked startled starved stressed stuffed stunned
    surprised terrified thrilled tired troubled upset worried wounded
    overbooked overcooked overcrowded overdone overheated overloaded overpriced overrated overused overworked
    undercooked underdone underpowered underrated understaffed underwhelmed
    blackened bloated blunted botched buckled caked crumbled curdled dehydrated diluted dulled flattened
    kinked locked mildewed misaligned mismatched pitted punctured rotted rumpled scorched shredded singed
    snagged splintered squashed streaked stretched swollen twisted unlocked waterlogged withered yellowed
    aggravated disheartened distraught elated enraged exasperated fatigued frazzled infuriated knackered
    mortified outraged perplexed petrified refreshed saddened sickened unimpressed
    accomplished committed convinced dedicated devoted distinguished educated focused pronounced reserved
    restricted scattered
""")
# So do these, where they have no object.
STATES_IN_ING = word_set("""
    blazing boiling freezing gleaming scalding scorching sparkling starving steaming sweltering
    amazing annoying boring charming comforting confusing depressing disappointing disgusting distracting
    embarrassing engaging entertaining exciting exhausting frustrating inviting irritating misleading
    overpowering overwhelming pleasing refreshing relaxing satisfying shocking soothing tiring welcoming
    caring concerning encouraging lacking understanding
""")
IRREGULAR_PARTICIPLES = ("en", "wn", "rn", "nt", "lt", "ne", "ck", "it", "de")  # by their endings
EVENT_AUXILIARIES = word_set("be being get gets got gotten getting")  # "is being renovated"
# A participle after one of these is an adjective: "looked used".
LINKING_VERBS = word_set("""
    seem seems seemed look looks looked feel feels felt sound sounds sounded taste tastes tasted smell smells
    smelled appear appears appeared remain remains remained
""")
RELATIVE_PRONOUNS = word_set("which that who")
PLURAL = re.compile(r"[^su]s$|^(?:staff|people|children|men|women)$")
SELDOM_REFERRED_TO = word_set("""
    wife husband friend son daughter mother father family couple time times day days night nights week weeks
    month months year years hour hours minute minutes morning evening thing things chance opportunity part $
""")
PARTITIVES = word_set(
    "all any both couple each few half lot lots majority many most none one rest several some"
)
