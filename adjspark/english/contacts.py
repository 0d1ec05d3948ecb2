"""Words that announce a phone number or an e-mail address, as alternatives of a regular expression."""

PHONING = "call|phone|telephone|tel|ring|mobile|cell|fax|whatsapp|contact|dial|text|number(?=[ ]is|:)"
MAILING = "write|wrote|mail|email|contact|address"
PRONOUNS = "me|us|you|him|her|it|them"
BEFORE_NUMBER = f"{PRONOUNS}|number|no|on|at|is"
BEFORE_ADDRESS = "[ ]to|[ ]at|:"
