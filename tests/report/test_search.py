from playwright.sync_api import expect


def entered(page, query):
    page.fill("#search", query)
    page.keyboard.press("Enter")


def test_a_noun_in_any_form_opens_its_view(visit):
    page = visit()
    forms = {"Children": "child", "knives": "knife", "reading lamps": "lamp"}
    for query, noun in ({"hotel": "hotel", "room": "room", "offer": "offer"} | forms).items():
        entered(page, query)
        expect(page.locator("#page h2").first).to_have_text(noun)
        assert page.url.endswith(f"#noun={noun}")


def test_an_adjective_in_any_degree_or_spelling_opens(visit):
    page = visit()
    for query, adjective in {
        "more comfortable": "comfortable",
        "Hotter": "hot",
        "not very  clean": "clean",
        "worst": "bad",
        "a bit noisier": "noisy",
        "cosy": "cozy",
    }.items():
        entered(page, query)
        expect(page.locator("#title")).to_have_text(adjective)
        expect(page.locator("main .chosen")).to_have_text(adjective)


def test_a_word_that_was_not_grouped_says_so(visit, hotels):
    page = visit()
    entered(page, "renovated")
    expect(page.locator("#evidence")).to_contain_text(f"counted {hotels.show('renovated').frequency} time")
    expect(page.locator("#evidence")).to_contain_text("but not grouped")


def test_enter_opens_no_word_that_only_looks_like_the_query(visit):
    page = visit()
    for query, status in {"roo": "Results for", "number": "not among", "spotles s": "mean spotless"}.items():
        entered(page, query)
        expect(page.locator("#status")).to_contain_text(status)
        expect(page.locator("#close")).to_be_hidden()


def test_the_name_of_a_scale_leads_to_it(visit, hotels):
    page, scale = visit(), hotels.scale_of("hot")
    entered(page, scale.name)
    expect(page.locator(f"#group-{scale.id}")).to_be_focused()
