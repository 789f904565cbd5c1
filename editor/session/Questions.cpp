#include "editor/session/Questions.h"

#include "core/authoring/Parts.h"
#include "editor/inspector/Labels.h"
#include "viewer/look/Label.h"
#include "viewer/look/Words.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace twinlane {

namespace {

using xml::Element;

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(Questions)
};

void list(QTreeWidgetItem *parent, const authoring::Names &names, const Element &element, bool withParts)
{
    const Element part = authoring::partAround(element);
    const Element owner = part.name() == "PrivateAction" ? part.parent() : Element();
    const QString title = titleOf(names, part);
    auto *item = new QTreeWidgetItem(
        parent, {owner ? Texts::tr("%1 of %2").arg(title, titleOf(names, owner)) : title, kindOf(element)});
    for (const Element &inner : withParts ? authoring::partsIn(element) : std::vector<Element>())
        list(item, names, inner, true);
}

QString withBullets(const QString &summary, const QStringList &remarks)
{
    constexpr int most = 20;
    return summary + "\n\n• " + remarks.mid(0, most).join("\n• ") + (remarks.size() > most ? "\n…" : "");
}

} // namespace

void askUntilTaken(const QString &title, const QString &suggestion,
                   const std::function<void(const QString &)> &take, const QString &label)
{
    QDialog dialog(QApplication::activeWindow());
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(360);
    auto *name = new QLineEdit(suggestion);
    name->setAccessibleName(label.isEmpty() ? Texts::tr("Name") : label);
    name->selectAll();
    auto *reason = new Label({}, "error");
    reason->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *column = new QVBoxLayout(&dialog);
    for (QWidget *widget :
         std::initializer_list<QWidget *>{new Label(name->accessibleName()), name, reason, buttons})
        column->addWidget(widget);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        try {
            take(name->text());
            dialog.accept();
        } catch (const Refusal &refusal) {
            reason->setText(Words::of(refusal.problem()));
        }
    });
    dialog.exec();
}

void report(const QString &summary, const QStringList &remarks)
{
    QMessageBox box(QMessageBox::NoIcon, QApplication::applicationDisplayName(), {}, QMessageBox::Ok,
                    QApplication::activeWindow());
    box.setTextFormat(Qt::PlainText);
    box.setText(withBullets(summary, remarks));
    box.exec();
}

bool confirm(const QString &summary, const QStringList &remarks, const QString &verb)
{
    QMessageBox box(QMessageBox::NoIcon, QApplication::applicationDisplayName(), {}, QMessageBox::Cancel,
                    QApplication::activeWindow());
    box.setTextFormat(Qt::PlainText);
    box.setText(withBullets(summary, remarks));
    QPushButton *yes = box.addButton(verb, QMessageBox::AcceptRole);
    box.setDefaultButton(yes);
    box.exec();
    return box.clickedButton() == yes;
}

bool confirmRemoval(const Project &project, const QString &what, const authoring::Removal &removal)
{
    QDialog dialog(QApplication::activeWindow());
    dialog.setWindowTitle(Texts::tr("Delete"));
    dialog.resize(520, 380);
    auto *tree = new QTreeWidget;
    tree->setAccessibleName(Texts::tr("Dependants"));
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setItemsExpandable(false);
    tree->setRootIsDecorated(false);
    tree->setIndentation(14);
    tree->setSelectionMode(QAbstractItemView::NoSelection);
    tree->setFocusPolicy(Qt::NoFocus);
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    const authoring::Names names(project);
    for (const bool goes : {true, false}) {
        const std::vector<Element> &elements = goes ? removal.dependants : removal.detached;
        if (elements.empty())
            continue;
        auto *group = new QTreeWidgetItem(
            tree, {goes ? Texts::tr("Deleted with it") : Texts::tr("Kept, with plain values")});
        QFont bold = tree->font();
        bold.setWeight(QFont::DemiBold);
        group->setFont(0, bold);
        for (const Element &element : elements)
            list(group, names, element, goes);
    }
    tree->expandAll();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Texts::tr("Delete"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *column = new QVBoxLayout(&dialog);
    column->addWidget(new Label(Texts::tr("Other things depend on %1").arg(what), "title"));
    column->addWidget(tree, 1);
    column->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace twinlane
