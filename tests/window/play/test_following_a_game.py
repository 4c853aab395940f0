"""What a player needs to read the board and the banner, and to go on after the end."""

from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QApplication

from builder.editor.playing.asking import asking
from builder.editor.playing.rolls import outcome_of
from builder.editor.playing.sitting import Sitting
from builder.game import events
from builder.game.actions import ChooseFigure, Concede
from builder.game.questions import ChoiceQuestion
from builder.model.catalogue import Role
from builder.model.pieces import Piece
from builder.scene.camera import Camera
from builder.scene.teams import figure_badges
from tests.support.games import blue, red

FIGURES = red("hero", -3, 0), blue("hero", 4, 0)


def point_at(user, pixel):
    user.move(pixel)
    user.settle()
    return user.workspace.tools.tool.feedback.message


def test_start_zones_show_only_while_armies_are_set_up(user, start):
    start(*FIGURES, Piece("start-red", (-3, 1), 2), Piece("start-blue", (4, -1), 2))
    assert not list(user.workspace.display.field.with_role(Role.ZONE))
    user.workspace.play.sitting.game.state.stage = "set-up"
    user.workspace.play.take()
    user.settle()
    assert len(list(user.workspace.display.field.with_role(Role.ZONE))) == 2


def test_a_glyph_that_is_turned_up_shows_its_letters_and_says_what_it_does(user, start):
    start(*FIGURES, Piece("glyph-hidden", (0, 0), 2), glyph_pool=("glyph-gerda",))
    assert "face-down glyph" in point_at(user, user.pixel((0, 0)))
    user.click((0, 0))
    user.settle()
    assert [label.text for label in user.workspace.display.labels["glyphs"]] == ["Ge"]
    assert "one more defense die" in point_at(user, user.pixel((0, 0)))
    assert "one more defense die" in user.panel("Game").log.toPlainText()


def test_the_odds_over_a_figure_answer_to_a_click_as_it_does(user, start):
    game = start(red("archer", -2, 0), blue("hero", 2, 0))
    viewport = user.workspace.viewport
    viewport.steer(Camera().framing(user.workspace.display.scene.outline, viewport.extent))
    user.settle()
    picture, foot = viewport.grab().toImage(), user.pixel((2, 0))
    column = (QPoint(foot.x(), y) for y in range(foot.y()))
    ratio = picture.devicePixelRatio()
    tag = next(each for each in column if picture.pixelColor(each * ratio).name() == "#b02e1c")
    user.drag(tag)
    assert (game.question.kind, game.question.reason) == ("roll", "attack")


def test_a_team_sign_means_its_own_figure_but_for_the_one_that_is_moving(user, start):
    start(red("hero", -4, 0), blue("hero", 0, 1), blue("archer", 0, 0))
    workspace = user.workspace
    viewport, scene = workspace.viewport, workspace.display.scene
    viewport.steer(replace(Camera(), pitch=30).framing(scene.outline, viewport.extent))
    user.settle()
    bodies = scene.nodes.figures.bodies
    for body, (sign, _) in zip(bodies, figure_badges(scene.nodes.field, bodies), strict=True):
        pixel = viewport.camera.project(sign[None], viewport.extent)[0][0]
        is_chosen = body.item.id == workspace.play.selected
        assert (viewport.pointer_at(QPointF(*pixel)).item == body.item) != is_chosen


def test_the_banner_and_its_buttons_keep_their_places_through_a_turn(user, start):
    start(red("troop", -3, 0), red("troop", -3, 1), blue("hero", 4, 0))
    banner = user.workspace.play_view.banner
    before = banner.geometry(), banner.main.geometry(), banner.hint.geometry()
    banner.main.click()
    user.settle()
    assert banner.main.text() == "End turn"
    assert (banner.geometry(), banner.main.geometry(), banner.hint.geometry()) == before


def test_enter_hard_on_a_click_presses_the_button_that_the_click_brings_up(user, start):
    game = start(*FIGURES, red("archer", -3, 1), ready=False)
    play = user.workspace.play
    play.seat(0)
    user.settle()
    play.place_marker(0)
    user.workspace.play_view.press_main()
    assert (game.question.kind, game.question.player) == ("markers", 1)


def test_nothing_is_pointed_at_while_the_mouse_is_on_the_banner(user, start):
    start(*FIGURES)
    assert point_at(user, user.pixel((0, 0)))
    entering = QEnterEvent(QPointF(), QPointF(), QPointF())
    QApplication.sendEvent(user.workspace.play_view.banner, entering)
    assert not user.workspace.tools.tool.feedback.message


def test_the_dice_name_the_power_that_saved_a_figure(start):
    game = start(*FIGURES)
    told = [events.PowerUsed("Stealth Dodge"), events.AttackSettled(1, 0, 2, 1, 0)]
    assert outcome_of(told, game.state) == "Hero (Red) is unhurt, by Stealth Dodge."


def test_a_question_of_yes_or_no_names_its_only_choice(start):
    game = start(*FIGURES)
    question = ChoiceQuestion(player=0, choices=[ChooseFigure(1)], text="Strike?", optional=True)
    assert asking(Sitting(game), question).text == "Strike? The only choice is Hero (Blue)."


def test_portraits_of_one_card_wear_each_teams_colour(user, start):
    start(*FIGURES)
    reddest = []
    for view in user.panel("Armies").cards.values():
        user.wait_until(lambda view=view: not view.portrait.pixmap().isNull())
        average = (
            view.portrait.pixmap()
            .toImage()
            .scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation)
            .pixelColor(0, 0)
        )
        reddest.append(average.red() > average.blue())
    assert reddest == [True, False]


def test_after_the_end_one_click_looks_back_and_one_plays_again(user, start):
    game, play = start(*FIGURES), user.workspace.play
    user.click((0, 0))
    play.take(Concede(1))
    user.settle()
    banner = user.workspace.play_view.banner
    banner.buttons["Look back"].click()
    assert play.game.table.figure(0).at == (-3, 0)
    play.let_go()
    user.settle()
    banner.buttons["Play again"].click()
    again = play.sitting.game
    assert not again.result and again.table.figure(0).at == (-3, 0)
    assert again.settings.players == game.settings.players
    assert again.settings.seed != game.settings.seed
