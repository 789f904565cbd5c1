#pragma once

#include <QDialog>

#include <string>

namespace twinlane {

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
    class Content;

    Content *m_content;
};

} // namespace twinlane
