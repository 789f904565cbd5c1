#include "editor/story/Options.h"

#include "viewer/look/Words.h"

namespace twinlane {

void fillMenu(QMenu &menu, Session &session, const QString &editName, const std::vector<Option> &options)
{
    constexpr std::size_t mostTried = 50;
    QMenu *more = nullptr;
    for (const Option &option : options) {
        if (option.isRare && !more) {
            menu.addSeparator();
            more = menu.addMenu(QCoreApplication::translate("Options", "More"));
        }
        QMenu &own = option.isRare ? *more : menu;
        own.setToolTipsVisible(true);
        if (option.text.isEmpty()) {
            own.addSeparator();
            continue;
        }
        QAction *action =
            own.addAction(QString(option.text).replace('&', "&&"), &session, [&session, editName, option] {
                if (session.tryEdit(editName, option.edit) && option.afterwards)
                    option.afterwards();
            });
        action->setCheckable(option.isChecked.has_value());
        action->setChecked(option.isChecked.value_or(false));
        try {
            if (options.size() <= mostTried)
                option.edit(session.project());
        } catch (const Refusal &refusal) {
            action->setEnabled(false);
            action->setToolTip(Words::asRichText(Words::of(refusal.problem())));
        }
    }
}

} // namespace twinlane
