#include "editor/calibration/CalibrationDialog.h"

#include "core/calibration/Robots.h"
#include "editor/calibration/CalibrationView.h"
#include "editor/session/Session.h"
#include "viewer/look/Label.h"
#include "viewer/look/Words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>
#include <QtConcurrentRun>

namespace twinlane {

namespace {

using calibration::Calibration;
using calibration::Log;

void offer(QComboBox &box, const Log::Channels &channels, const std::string &chosen)
{
    box.clear();
    for (const auto &[name, series] : channels)
        box.addItem(toQt(name), QByteArray::fromStdString(name));
    box.setCurrentIndex(box.findData(QByteArray::fromStdString(chosen)));
}

std::string chosenIn(const QComboBox &box)
{
    return box.currentData().toByteArray().toStdString();
}

/// A guess that the user can see and change.
std::string fullestOf(const Log::Channels &channels)
{
    return std::ranges::max_element(channels, {}, [](const auto &channel) { return channel.second.size(); })
        ->first;
}

} // namespace

CalibrationDialog::CalibrationDialog(Session &session, const std::string &robot, QWidget *parent)
    : QDialog(parent),
      m_session(session),
      m_robot(robot),
      m_source(new Label({}, "title")),
      m_command(new QComboBox),
      m_speed(new QComboBox),
      m_channels(makeChannelRow()),
      m_notice(new Label({}, "muted")),
      m_view(new CalibrationView),
      m_verdict(new Label({}, "verdict")),
      m_remarks(new Label({}, "muted"))
{
    setWindowTitle(robot.empty() ? tr("Calibrate") : tr("Calibrate %1").arg(toQt(robot)));
    resize(940, 680);
    m_notice->setAlignment(Qt::AlignCenter);
    m_notice->setMargin(60);
    for (Label *label : {m_notice, m_verdict, m_remarks})
        label->setWordWrap(true);
    m_notice->setObjectName("calibration.notice");
    m_verdict->setObjectName("calibration.verdict");

    auto *choose = new QPushButton(tr("Choose Log…"));
    choose->setObjectName("calibration.choose");
    choose->setAutoDefault(false);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_apply = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    m_apply->setObjectName("calibration.apply");
    m_apply->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);

    auto *top = new QHBoxLayout;
    top->addWidget(m_source, 1);
    top->addWidget(m_channels);
    top->addWidget(choose);
    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addLayout(top);
    column->addWidget(m_notice, 1);
    column->addWidget(m_view, 1);
    column->addWidget(m_verdict);
    column->addWidget(m_remarks);
    column->addWidget(buttons);

    connect(choose, &QPushButton::clicked, this, &CalibrationDialog::askForLog);
    connect(buttons, &QDialogButtonBox::accepted, this, &CalibrationDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] { finish(m_work.result()); });

    m_source->setText(tr("This run"));
    start([history = session.playback().history()](const std::string &name, const std::stop_token &) {
        return calibration::hasGhost(history, name) ? std::make_shared<Log>(calibration::logOf(history, name))
                                                    : nullptr;
    });
}

CalibrationDialog::~CalibrationDialog()
{
    m_cancel.request_stop();
}

QWidget *CalibrationDialog::makeChannelRow()
{
    auto *widget = new QWidget;
    auto *row = new QHBoxLayout(widget);
    row->setContentsMargins(0, 0, 10, 0);
    for (const auto &[box, title] : {std::pair(m_command, tr("Command")), std::pair(m_speed, tr("Speed"))}) {
        box->setAccessibleName(title);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(220);
        row->addWidget(new QLabel(title));
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, [this] {
            start([log = m_progress.log](const std::string &, const std::stop_token &) { return log; },
                  {chosenIn(*m_command), chosenIn(*m_speed)});
        });
    }
    widget->hide();
    return widget;
}

void CalibrationDialog::askForLog()
{
    QFileDialog dialog(this, tr("Log of the real robot"),
                       toQt(m_session.project().mainFile.parent_path().string()),
                       tr("Recordings, tables and ROS 1 bags (*.tlrec *.csv *.tsv *.txt *.bag *.active)")
                           + ";;" + tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    if (dialog.exec() == QDialog::Accepted)
        openLog(dialog.selectedFiles().first());
}

void CalibrationDialog::openLog(const QString &path)
{
    m_source->setText(QFileInfo(path).fileName());
    m_channels->hide();
    start([file = Path(path.toStdString())](const std::string &name, const std::stop_token &cancel) {
        return std::make_shared<Log>(calibration::readLog(file, name, cancel));
    });
}

void CalibrationDialog::start(LogSource source, calibration::Choice choice)
{
    std::exchange(m_cancel, {}).request_stop();
    showNotice(tr("Fitting…"));
    m_work.setFuture(QtConcurrent::run([source = std::move(source), choice = std::move(choice),
                                        project = m_session.project(), robot = m_robot,
                                        cancel = m_cancel.get_token()] {
        Progress progress{.choice = choice};
        try {
            const calibration::Twin twin = calibration::twinOf(project, robot);
            progress.log = source(twin.name, cancel);
            if (!progress.log)
                return progress;
            if (choice.command.empty())
                progress.choice = {fullestOf(progress.log->commands), fullestOf(progress.log->speeds)};
            progress.result = std::make_shared<Calibration>(
                calibrate(twin, trialOf(*progress.log, progress.choice), cancel));
        } catch (const Refusal &refusal) {
            progress.refusal = refusal.problem();
        } catch (const std::bad_alloc &) {
            progress.refusal =
                Problem{.message = Message("calibration.memory", "there is not enough memory for this log")};
        } catch (const calibration::Cancelled &) {
            return Progress();
        }
        return progress;
    }));
}

void CalibrationDialog::finish(Progress progress)
{
    m_progress = std::move(progress);
    if (const SharedLog &log = m_progress.log) {
        offer(*m_command, log->commands, m_progress.choice.command);
        offer(*m_speed, log->speeds, m_progress.choice.speed);
        m_channels->setVisible(log->commands.size() > 1 || log->speeds.size() > 1);
    }
    if (m_progress.result) {
        showResult();
    } else if (const std::optional<Problem> &refusal = m_progress.refusal) {
        const QString text = Words::sentence(*refusal);
        showNotice(refusal->where.line > 0 ? tr("Line %1: %2").arg(QString::number(refusal->where.line), text)
                                           : text);
    } else {
        m_source->setText(tr("No log yet"));
        showNotice(tr(
            "Choose a log in which the real robot stands, drives straight ahead and stops: a recording of a "
            "live twin, a ROS 1 bag, or a table with the columns time, command and speed."));
    }
}

void CalibrationDialog::showNotice(const QString &text)
{
    m_notice->setText(text);
    for (QWidget *part : std::initializer_list<QWidget *>{m_view, m_verdict, m_remarks})
        part->hide();
    m_notice->show();
    m_apply->setEnabled(false);
}

void CalibrationDialog::showResult()
{
    const Calibration &result = *m_progress.result;
    if (!result.isUsable()) {
        m_verdict->setText(tr("The twin cannot be fitted to this log."));
    } else if (result.trial.stops.empty()) {
        m_verdict->setText(tr("The log shows no stopping distance."));
    } else {
        const QString percent = Words::fixed(std::ceil(1000 * result.worstStopError()) / 10, 1);
        m_verdict->setText(
            tr("The calibrated twin's stopping distance is within %1% of the real robot's in this log.")
                .arg(percent));
    }
    QStringList remarks;
    for (const Problem &problem : result.problems.list())
        remarks.append(Words::sentence(problem));
    m_remarks->setText(remarks.join('\n'));
    m_view->display(m_progress.result);
    m_notice->hide();
    m_view->show();
    m_verdict->show();
    m_remarks->setVisible(!remarks.isEmpty());
    m_apply->setEnabled(result.isUsable());
}

void CalibrationDialog::apply()
{
    const Calibration &result = *m_progress.result;
    try {
        m_session.edit(tr("Calibrate %1").arg(toQt(result.twin.name)), changeOf(m_session.project(), result));
        accept();
    } catch (const Refusal &refusal) {
        showNotice(Words::sentence(refusal.problem()));
    }
}

} // namespace twinlane
