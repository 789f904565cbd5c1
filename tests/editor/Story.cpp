#include "tests/editor/Story.h"

#include "editor/story/Slots.h"
#include "editor/story/TriggerEditor.h"

#include <QScrollArea>
#include <QTest>

namespace twinlane::test {

namespace {

std::pair<const Track *, const Bar *> find(User &user, const QString &text)
{
    for (const Track &track : user.widget<Timeline>()->tracks()) {
        for (const Bar &bar : track.bars) {
            if (bar.text.contains(text))
                return {&track, &bar};
        }
    }
    return {};
}

bool pick(QMenu *menu, const QString &text)
{
    for (QAction *action : menu->actions()) {
        if (!action->menu() && action->isEnabled() && action->text().contains(text)) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            return true;
        }
    }
    for (QAction *action : menu->actions()) {
        if (action->menu()) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            return QTest::qWaitFor([action] { return action->menu()->isVisible(); })
                   && pick(action->menu(), text);
        }
    }
    return false;
}

} // namespace

Bar barNamed(User &user, const QString &text)
{
    const Bar *bar = find(user, text).second;
    return bar ? *bar : Bar();
}

QRectF rectOfBar(User &user, const QString &text)
{
    const auto [track, bar] = find(user, text);
    const auto *timeline = user.widget<Timeline>();
    return bar ? TrackPainter::rectOf(*bar, timeline->topOf(*track), timeline->axis()) : QRectF();
}

void willPick(User &user, const QString &text)
{
    user.will([text](QWidget *popup) {
        if (!pick(qobject_cast<QMenu *>(popup), text))
            qFatal("The menu does not offer '%s'.", qPrintable(text));
    });
}

bool addAction(User &user, const QString &track, double seconds, const QString &entry)
{
    const auto *timeline = user.widget<Timeline>();
    const auto own = std::ranges::find(timeline->tracks(), track, &Track::title);
    if (own == timeline->tracks().end())
        return false;
    willPick(user, entry);
    User::click(timeline->viewport(),
                {qRound(timeline->axis().xOf(fromSeconds(seconds))), timeline->topOf(*own) + 12}, {},
                Qt::RightButton);
    return user.settle();
}

bool pickInSlot(User &user, const QString &slot, const QString &entry)
{
    ChosenSlot *last = nullptr;
    for (ChosenSlot *own : user.widget<TriggerEditor>()->findChildren<ChosenSlot *>())
        last = own->isVisible() && own->accessibleName() == slot ? own : last;
    if (!last)
        return false;
    QTest::qWait(0); // Wrapping takes a second pass of the layouts.
    user.widget<QScrollArea>()->ensureWidgetVisible(last);
    willPick(user, entry);
    User::click(last);
    return user.settle();
}

QString triggerText(User &user)
{
    QStringList words;
    for (const QWidget *part : user.widget<TriggerEditor>()->findChildren<QWidget *>()) {
        if (part->isVisible() && !part->property("detail").toBool() && part->property("role") != "note")
            words.append(part->property("text").toString().remove(" ▾"));
    }
    words.removeAll(QString());
    return words.join(' ');
}

} // namespace twinlane::test
