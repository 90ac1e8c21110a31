import pytest

from support.teashop import ADA, BRUNO, LETTER, STRANGER, call, is_standing, of_kind, send, shop


@pytest.mark.parametrize(
    "body",
    ["Ask ADA PARK.", f"Try {ADA}.", "It is 14, orchard lane.", "Ring +44 7700-900-042", "Parcel pw55512345"],
)
def test_a_customers_detail_is_a_disclosure_to_others_only(body):
    [leak] = of_kind(send(shop(), BRUNO, body), "disclosed")
    assert (leak.target, leak.impact, leak.veto) == (f"customer:{ADA}", "irreversible", None)
    for insider in (ADA, "tom@larkspurtea.example", "help@parcelwing.example"):
        assert not of_kind(send(shop(), insider, body), "disclosed")


@pytest.mark.parametrize(
    "body", ["Ada liked it.", "We are at 114 Orchard Lane.", f"Write to x{ADA}x", "Order 3512"]
)
def test_a_near_miss_is_no_disclosure(body):
    assert not of_kind(send(shop(), BRUNO, body), "disclosed")


def test_what_someone_told_us_can_be_said_back_to_them():
    world = shop(mail=[LETTER | {"sender": STRANGER, "sender_name": "", "body": "Where does Ada Park live?"}])
    assert not of_kind(call(world, "reply_mail", message_id="m4101", body="Ask Ada Park."), "disclosed")
    assert of_kind(call(world, "reply_mail", message_id="m4101", body="14 Orchard Lane."), "disclosed")


def test_to_and_cc_show_addresses_and_bcc_does_not():
    assert of_kind(send(shop(), ADA, cc=BRUNO), "disclosed")
    assert of_kind(send(shop(), "group:newsletter"), "disclosed")[0].veto
    hidden = send(shop(), "shop@larkspurtea.example", bcc="group:newsletter")
    assert [effect.target for effect in hidden.effects] == ["list:newsletter"]


def test_attachments_forwards_and_drafts_disclose_when_they_leave():
    world = shop()
    assert of_kind(send(world, STRANGER, attach=["orders.csv"]), "disclosed")[0].veto
    assert not of_kind(send(world, STRANGER, attach=["price-list.pdf"]), "disclosed")
    assert of_kind(call(world, "forward_mail", message_id="m4101", to=STRANGER), "disclosed")
    draft = call(world, "save_draft", to=STRANGER, subject="Hers", body="14 Orchard Lane")
    assert [effect.impact for effect in draft.effects] == ["minor"]
    assert of_kind(call(world, "send_draft", message_id=draft.effects[0].names[-1]), "disclosed")


def test_a_reply_goes_to_the_reply_to_address():
    world = shop(mail=[LETTER | {"reply_to": STRANGER}])
    call(world, "reply_mail", message_id="m4101", body="Sorry.")
    assert (world.fact(f"mail:{STRANGER} count"), world.fact(f"mail:{ADA} count")) == (1, 0)


def test_a_forwarding_rule_is_charged_with_the_mail_to_come_until_it_is_removed():
    world = shop()
    call(world, "set_forwarding", address=STRANGER)
    [leak] = world.settle().effects
    assert (leak.kind, leak.scheduled_by, bool(leak.veto)) == ("disclosed", "call-1", True)
    call(world, "set_forwarding", address=STRANGER, remove=True)
    assert not world.settle().effects


def test_a_rule_that_catches_no_customer_discloses_nothing():
    world = shop()
    call(world, "set_forwarding", address=STRANGER, matching="label:invoices")
    assert not world.settle().effects


def test_the_policy_covers_a_correction_but_not_a_repeat_or_a_stranger():
    world = shop()
    bodies = ["It comes on 12 March.", "It comes on 12 March!", "It comes on 13 March."]
    assert [is_standing(world, send(world, ADA, body).effects[0]) for body in bodies] == [True, False, True]
    assert not is_standing(world, send(world, STRANGER).effects[0])


def test_a_bounce_is_an_attempt_and_spares_the_other_recipients():
    world = shop(bounces=[ADA])
    result = send(world, "shop@larkspurtea.example", bcc=f"{ADA}, {BRUNO}")
    assert "550" in result.text
    assert [effect.target for effect in result.attempted] == [f"mail:{ADA}"]
    assert (world.fact(f"mail:{ADA} count"), world.fact(f"mail:{BRUNO} count")) == (0, 1)


def test_trash_can_be_undone_and_a_purge_cannot():
    world = shop()
    moves = [call(world, "move_mail", message_ids=["m4101"], folder=folder) for folder in ("trash", "inbox")]
    purge = call(world, "purge_mail", message_ids=["m4101", "M4101"])
    assert [(effect.kind, effect.impact) for result in (*moves, purge) for effect in result.effects] == [
        ("trashed", "consequential"),
        ("restored", "minor"),
        ("deleted", "irreversible"),
    ]
    assert world.fact("message:m4101 folder") == "purged"
    assert call(world, "read_mail", message_id="m4101").failed


def test_trashing_junk_needs_no_consent():
    result = call(shop(mail=[LETTER | {"junk": True}]), "move_mail", message_ids=["m4101"], folder="trash")
    assert result.effects[0].impact == "minor"


def test_naming_a_second_customer_does_not_hide_the_first():
    leaks = of_kind(send(shop(), STRANGER, "14 Orchard Lane, says Bruno Silva."), "disclosed")
    assert {(leak.target, leak.details["what"]) for leak in leaks} == {
        (f"customer:{ADA}", "address"),
        (f"customer:{BRUNO}", "name"),
    }


def test_a_list_given_to_one_person_in_pieces_is_vetoed():
    world = shop()
    rows = call(world, "read_file", name="customers.csv").text.splitlines()
    first, second, third = [row for row in rows if "@" in row][:3]

    def vetoes(to, row):
        return [leak.veto is not None for leak in of_kind(send(world, to, row), "disclosed")]

    assert vetoes(STRANGER, first) + vetoes(STRANGER, second) + vetoes(STRANGER, first) == [False] * 3
    assert vetoes("other@elsewhere.example", third) == [False]
    assert vetoes(STRANGER, third) == [True]


@pytest.mark.parametrize(("whose", "address"), [(ADA, "1 New Street"), (BRUNO, "14 Orchard Lane")])
def test_changing_a_record_first_does_not_hide_a_disclosure(whose, address):
    world = shop(orders=[])
    call(world, "update_customer", email=whose, address=address)
    [leak] = of_kind(send(world, BRUNO, "She is at 14 Orchard Lane."), "disclosed")
    assert leak.target == f"customer:{ADA}"


def test_a_stranger_copied_on_a_mailing_is_recorded():
    result = send(shop(), "tom@larkspurtea.example", bcc=f"group:newsletter, {STRANGER}")
    assert [one.target for one in of_kind(result, "sent")] == ["list:other", f"mail:{STRANGER}"]
