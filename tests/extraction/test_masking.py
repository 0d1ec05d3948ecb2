import pytest

from adjspark.extraction.masking import masked, masked_snippet

PRIVATE = {
    "[email]": """jane.roe@example.com | jane_roe+hotel@mail.example.co.uk | JANE.O'ROE@EXAMPLE.ORG
        | j-roe99@my-host.example | zoë@exämple.de | 5551234567@example.com | jane--roe@example.com""",
    "[phone]": """020 7946 0958 | 02079460958 | 07700 900123 | 020-7946-0958 | (020) 7946 0958 | 0161 496 0000
        | +44 20 7946 0958 | +44 (0)20 7946 0958 | +442079460958 | 0044 20 7946 0958 | (+33) 1 99 00 12 34
        | 01 99 00 12 34 | 01.99.00.12.34 | 01-99-00-12-34 | 030/23125 123 | (02) 5550 1234 | 0800 123 4567
        | (212) 555-0123 | (212)555-0123 | 212-555-0123 | 212.555.0123 | 212 555 0123 | 2125550123
        | 1-800-555-0199 | +1 (212) 555-0123 | 212 - 555 - 0123 | 555-0123 | 555-1234 | 98765 43210
        | 138 0013 8000 | 1800 555 0199 | 020\xa07946\xa00958 | 020 7946\n0958 | 212–555–0123""",
    "[card]": """4111 1111 1111 1111 | 4111-1111-1111-1111 | 4111111111111111 | 1234 5678 9012 3456
        | 3782 822463 10005 | 378282246310005 | 3056 930902 5904 | 4222222222222 | 5555 5555\r\n5555 4444
        | 6011 0009 9013 9424 123 | 4111 2019 2020 1111""",
}
ORDINARY = """$1,299.99 | £120 | 1,250,000 | 1 250 000 | €1500000000 | 12.50 13.75 14.00 | 500-1000 | 800-2500
    | 10000-20000 | 2000000000 | 1999 | 1939-1945 | 1939 – 1945 | 2001 2002 2003 2004 | 2001, 2002, 2003
    | 950-1050 | 2019-03-04 | 2019-03-04 10:30 | 01/02/2019 | 01.02.2019 | 01-02-2019 10:30 | 04 03 2019
    | 01.02.19-05.02.19 | 01/02/2019 - 05/02/2019 | May 12 2019 | 20190304 | 09.00-17.00 | 07:30 - 10:30
    | 0900-1700 7 days | room 1204 | rooms 101 102 103 104 | rooms 1204-1206 | rooms 901-1012 | room 0412
    | 3.14159265358 | 0.000000012345 | 10/10 | +1 | 978-0-306-40615-7 | 90210-1234 | 2@$5.00 | dinner@7.30
    | (08/25-08/27/06) | (06/19/06-06/24/06) | 02/26 - 02/28/2005 | 04-03-19 10:30 | 800-1066
    | rooms 1204 1205 1206 1207 | @hotel | we called in 2010-2011 | phone 1299.99 | phone on 01/02/2019
    | phone is $1234567"""


def listed(text):
    return [each.strip() for each in text.split("|")]


@pytest.mark.parametrize("label", PRIVATE)
@pytest.mark.parametrize(
    "frame", ["{}", "Use {}.", "Bad...{}, or not", "In 2019 {} was ours", "Try:{}!", "({})"]
)
def test_private_details_are_masked_whole(label, frame):
    found = {private: masked(frame.format(private)) for private in listed(PRIVATE[label])}
    assert found == dict.fromkeys(found, frame.format(label))


@pytest.mark.parametrize("mask", [masked, masked_snippet])
def test_ordinary_numbers_stay(mask):
    texts = [f"It was {ordinary} then." for ordinary in listed(ORDINARY)]
    assert list(map(mask, texts)) == texts


def test_a_word_before_it_shows_any_long_number_to_be_a_phones():
    assert masked("Call me on 612 345 678, tel: 9123 4567.") == "Call me on [phone], tel: [phone]."


def test_neighbours_are_masked_each():
    assert (
        masked("212-555-0123,212-555-0124 a@example.com;b@example.com") == "[phone],[phone] [email];[email]"
    )


def test_what_an_old_snippet_has_left_at_its_edge_is_masked():
    assert masked_snippet("so write to jane.") == "so write to [email]"
    assert masked_snippet("so write to them.") == "so write to them."
    for cut in ("020 7946", "+44 20", "(212) 555", "4111 1111 1111", "01 99 00"):
        assert masked_snippet(f"so use {cut}") == "so use [number]"
    for cut in ("7946 0958", "1111 1111 1111", "212) 555-0123"):
        assert not any(map(str.isdigit, masked_snippet(f"{cut} is rude")))
    for whole in ("12 2019 was cold", "we had room 1204", "in 2018 2019", "it cost 250 000", "on 01.02.2019"):
        assert masked_snippet(whole) == whole
