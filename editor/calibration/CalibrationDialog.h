#pragma once

#include "core/calibration/Calibration.h"

#include <QDialog>
#include <QFutureWatcher>

class QComboBox;

namespace twinlane {

class CalibrationView;
class Label;
class Session;

/// Fits a robot's drive to a log of the real robot, and shows before and after. It begins with the session's
/// run if that has the robot's ghost. Applying is one undo step, and accepts the dialog.
class CalibrationDialog : public QDialog
{
    Q_OBJECT

public:
    /// `robot` is the entity's name. Empty means the first robot.
    CalibrationDialog(Session &session, const std::string &robot, QWidget *parent);
    ~CalibrationDialog() override;
    Q_DISABLE_COPY_MOVE(CalibrationDialog)

    /// As if the user had chosen this file.
    void openLog(const QString &path);

private:
    using SharedLog = std::shared_ptr<const calibration::Log>;
    /// Gives the named robot's log, or null if there is none yet. It is called on another thread.
    using LogSource = std::function<SharedLog(const std::string &, const std::stop_token &)>;

    /// As far as the work got.
    struct Progress {
        SharedLog log;
        calibration::Choice choice;
        std::shared_ptr<const calibration::Calibration> result;
        std::optional<Problem> refusal;
    };

    [[nodiscard]] QWidget *makeChannelRow();
    void askForLog();
    void start(LogSource source, calibration::Choice choice = {});
    void finish(Progress progress);
    void showNotice(const QString &text);
    void showResult();
    void apply();

    Session &m_session;
    std::string m_robot;
    Progress m_progress;
    std::stop_source m_cancel;
    QFutureWatcher<Progress> m_work;
    Label *m_source;
    QComboBox *m_command;
    QComboBox *m_speed;
    QWidget *m_channels;
    Label *m_notice;
    CalibrationView *m_view;
    Label *m_verdict;
    Label *m_remarks;
    QPushButton *m_apply = nullptr;
};

} // namespace twinlane
