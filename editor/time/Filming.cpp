#include "editor/time/Filming.h"

#include "editor/session/Progress.h"
#include "viewer/look/Words.h"

#include <QBuffer>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPainter>
#include <QProcess>
#include <QProgressDialog>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace twinlane {

namespace {

constexpr int framesPerSecond = 25;

struct Filming {
    Q_DECLARE_TR_FUNCTIONS(Filming)
};

struct Take {
    Time from{};
    Time to{};
    double pace = 1.0;

    [[nodiscard]] Time timeOf(int frame) const { return from + fromSeconds(frame * pace / framesPerSecond); }
    [[nodiscard]] int frames() const
    {
        return static_cast<int>(std::min(toSeconds(to - from) / pace * framesPerSecond, 1e9)) + 1;
    }
};

/// It suggests the loop, or else ten seconds from the playhead.
std::optional<Take> askForTake(const Playback &playback, QWidget &window)
{
    constexpr std::chrono::seconds usual(10);
    const Time end = playback.history().end();
    const Time start = playback.time() < end ? playback.time() : Time();
    const std::pair<Time, Time> span = playback.loop().value_or(std::pair(start, start + usual));
    QDialog dialog(&window);
    dialog.setWindowTitle(Filming::tr("Export a video"));
    dialog.setMinimumWidth(320);
    auto *form = new QFormLayout(&dialog);
    const auto addField = [form](const QString &label, const QString &unit, double least, double most,
                                 double value) {
        auto *field = new QDoubleSpinBox;
        field->setAccessibleName(label);
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setSuffix(' ' + unit);
        field->setRange(least, most);
        field->setValue(value);
        form->addRow(label, field);
        return field;
    };
    const QDoubleSpinBox *from =
        addField(Filming::tr("From"), Filming::tr("s"), 0.0, toSeconds(end), toSeconds(span.first));
    const QDoubleSpinBox *to =
        addField(Filming::tr("To"), Filming::tr("s"), 0.0, toSeconds(end), toSeconds(span.second));
    const QDoubleSpinBox *pace =
        addField(Filming::tr("Pace"), QStringLiteral("×"), 0.05, 1000.0, std::min(playback.pace(), 30.0));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return Take{fromSeconds(std::min(from->value(), to->value())),
                fromSeconds(std::max(from->value(), to->value())), pace->value()};
}

/// With the time in its corner. Most codecs need even sides.
QImage frameOf(Viewport &viewport, Time time, QSize size)
{
    QImage frame = viewport.grabFramebuffer().convertToFormat(QImage::Format_RGBX8888).copy({{}, size});
    frame.setDevicePixelRatio(viewport.devicePixelRatio());
    QPainter painter(&frame);
    const QRect plate(12, 12, painter.fontMetrics().horizontalAdvance(Words::time(time)) + 20, 26);
    painter.fillRect(plate, QColor(0, 0, 0, 150));
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, Words::time(time));
    return frame;
}

/// Returns false if the user cancels.
bool film(const QString &ffmpeg, const Take &take, const QString &path, Playback &playback,
          Viewport &viewport)
{
    const QSize whole = viewport.grabFramebuffer().size();
    const QSize size(whole.width() & ~1, whole.height() & ~1);
    QProcess encoder;
    encoder.start(ffmpeg,
                  {"-loglevel", "error", "-y", "-f", "rawvideo", "-pixel_format", "rgba", "-video_size",
                   QString("%1x%2").arg(size.width()).arg(size.height()), "-framerate",
                   QString::number(framesPerSecond), "-i", "pipe:0", "-pix_fmt", "yuv420p", "file:" + path});
    QProgressDialog progress(Filming::tr("Filming…"), Filming::tr("Cancel"), 0, take.frames(),
                             viewport.window());
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(0);
    progress.show();
    QEventLoop loop;
    QObject::connect(&encoder, &QProcess::bytesWritten, &loop, &QEventLoop::quit);
    QObject::connect(&encoder, &QProcess::stateChanged, &loop, &QEventLoop::quit);
    QObject::connect(&progress, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
    const auto waitWhile = [&](const std::function<bool()> &isBusy) {
        while (encoder.state() != QProcess::NotRunning && !progress.wasCanceled() && isBusy()) {
            if (loop.exec() < 0) // The application is quitting.
                progress.cancel();
        }
    };
    waitWhile([&] { return encoder.state() == QProcess::Starting; });
    for (int i = 0; i < take.frames() && !progress.wasCanceled() && encoder.state() == QProcess::Running;
         ++i) {
        progress.setValue(i);
        playback.seek(take.timeOf(i));
        const QImage frame = frameOf(viewport, playback.time(), size);
        encoder.write(QByteArrayView(frame.constBits(), frame.sizeInBytes()).toByteArray());
        waitWhile([&] { return encoder.bytesToWrite() > 0; });
    }
    encoder.closeWriteChannel();
    waitWhile([] { return true; });
    if (progress.wasCanceled()) {
        encoder.kill();
        encoder.waitForFinished();
        return false;
    }
    if (encoder.error() == QProcess::FailedToStart || encoder.exitStatus() != QProcess::NormalExit
        || encoder.exitCode() != 0)
        throw Refusal(Message("video.failed", "ffmpeg has failed: %1"), {},
                      {encoder.readAllStandardError().trimmed().toStdString()});
    return true;
}

} // namespace

void askToExportPicture(Session &session, FileFlow &files, Viewport &viewport)
{
    const QImage picture = viewport.grabFramebuffer();
    const QString path =
        files.askForTarget(Filming::tr("Export a picture"), toQt(session.project().mainFile.stem().string()),
                           {{Filming::tr("PNG image"), "png"}, {Filming::tr("JPEG image"), "jpg"}});
    if (path.isEmpty())
        return;
    const auto write = [&](const ReportProgress &progress) {
        QBuffer encoded;
        picture.save(&encoded,
                     QFileInfo(path).suffix().startsWith("jp", Qt::CaseInsensitive) ? "jpg" : "png");
        progress(1.0);
        writeFile(OpenRequest::forFile(path).file, encoded.data().toStdString());
    };
    try {
        if (awaitWork(Filming::tr("Export a picture"), *viewport.window(), write))
            emit session.remarked(Filming::tr("Saved %1").arg(path));
    } catch (const Refusal &refusal) {
        files.showProblem(Filming::tr("The picture was not saved."), refusal.problem());
    }
}

void askToExportVideo(Session &session, FileFlow &files, Viewport &viewport)
{
    Playback &playback = session.playback();
    playback.setPlaying(false);
    const Time before = playback.time();
    try {
        const QString ffmpeg = QStandardPaths::findExecutable("ffmpeg");
        if (ffmpeg.isEmpty())
            throw Refusal(
                Message("video.no-ffmpeg", "videos need the program ffmpeg, which is not installed"), {});
        const std::optional<Take> take = askForTake(playback, *viewport.window());
        const QString path =
            take
                ? files.askForTarget(Filming::tr("Export a video"),
                                     toQt(session.project().mainFile.stem().string()),
                                     {{Filming::tr("MP4 video"), "mp4"}, {Filming::tr("WebM video"), "webm"}})
                : QString();
        if (!take || path.isEmpty())
            return;
        // An older video of that name stays until the new one is whole.
        const QFileInfo target(path);
        const QTemporaryDir folder(target.absolutePath() + "/.twinlane-XXXXXX");
        const QString part = folder.filePath("video." + target.suffix());
        if (!folder.isValid())
            throw Refusal(Message("file.unwritable", "the file cannot be written: %1"), {path.toStdString()},
                          {folder.errorString().toStdString()});
        if (film(ffmpeg, *take, part, playback, viewport)) {
            std::error_code error;
            std::filesystem::rename(OpenRequest::forFile(part).file, OpenRequest::forFile(path).file, error);
            if (error)
                throw Refusal(Message("file.unwritable", "the file cannot be written: %1"),
                              {path.toStdString()}, {error.message()});
            emit session.remarked(Filming::tr("Saved %1").arg(path));
        } else {
            emit session.remarked(Filming::tr("No video was made."));
        }
    } catch (const Refusal &refusal) {
        files.showProblem(Filming::tr("No video was made."), refusal.problem());
    }
    playback.seek(before);
}

} // namespace twinlane
