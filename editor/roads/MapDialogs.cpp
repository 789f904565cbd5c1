#include "editor/roads/MapDialogs.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

namespace twinlane {

namespace {

struct MapDialogs {
    Q_DECLARE_TR_FUNCTIONS(MapDialogs)
};

} // namespace

std::optional<import::GridCity> askForGridCity(QWidget &window)
{
    using import::GridCity;
    QDialog dialog(&window);
    dialog.setWindowTitle(MapDialogs::tr("Grid city"));
    auto *form = new QFormLayout(&dialog);
    form->setContentsMargins(20, 18, 20, 18);
    form->setSpacing(10);
    const auto addNumber = [form](const QString &label, double least, double most, double value) {
        auto *box = new QSpinBox;
        box->setAccessibleName(label);
        box->setRange(static_cast<int>(least), static_cast<int>(most));
        box->setValue(static_cast<int>(value));
        form->addRow(label, box);
        return box;
    };
    const auto addSwitch = [form](const QString &label, bool isOn) {
        auto *box = new QCheckBox(label);
        box->setChecked(isOn);
        form->addRow(box);
        return box;
    };
    const GridCity usual;
    const QSpinBox *columns =
        addNumber(MapDialogs::tr("Streets from south to north"), 2, GridCity::mostStreets, usual.columns);
    const QSpinBox *rows =
        addNumber(MapDialogs::tr("Streets from west to east"), 2, GridCity::mostStreets, usual.rows);
    const QSpinBox *block = addNumber(MapDialogs::tr("Metres between them"), GridCity::leastBlock,
                                      GridCity::mostBlock, usual.block);
    QSpinBox *avenues =
        addNumber(MapDialogs::tr("An avenue every so many"), 0, GridCity::mostStreets, usual.avenueEvery);
    avenues->setSpecialValueText(MapDialogs::tr("None"));
    const QCheckBox *signals = addSwitch(MapDialogs::tr("Traffic lights on the avenues"), usual.hasSignals);
    const QCheckBox *buildings = addSwitch(MapDialogs::tr("Houses"), usual.hasBuildings);
    const QCheckBox *keepsLeft = addSwitch(MapDialogs::tr("Traffic keeps left"), usual.keepsLeft);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return GridCity{columns->value(),      rows->value(),        static_cast<double>(block->value()),
                    avenues->value(),      signals->isChecked(), buildings->isChecked(),
                    keepsLeft->isChecked()};
}

std::optional<bool> askWhetherTrafficKeepsLeft(QWidget &window)
{
    QMessageBox box(QMessageBox::NoIcon, MapDialogs::tr("Import OpenStreetMap"),
                    MapDialogs::tr("Which side of the road does traffic keep to there?"), QMessageBox::Cancel,
                    &window);
    const QPushButton *left = box.addButton(MapDialogs::tr("Left"), QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(MapDialogs::tr("Right"), QMessageBox::AcceptRole));
    return box.exec() == QMessageBox::Cancel ? std::nullopt : std::optional(box.clickedButton() == left);
}

} // namespace twinlane
