#include "editor/roads/TracingImage.h"

#include "core/base/Text.h"
#include "core/xml/Fields.h"
#include "core/xml/Tree.h"
#include "viewer/look/Words.h"

#include <QFile>
#include <QImageReader>
#include <QtConcurrentRun>

namespace twinlane {

namespace {

constexpr int widestTexture = 4096;

QImage readImage(const Path &file)
{
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored))
        return {};
    QImageReader reader(QFile::decodeName(file.c_str()));
    reader.setAutoTransform(true);
    const QImage image = reader.read();
    return std::max(image.width(), image.height()) > widestTexture
               ? image.scaled(widestTexture, widestTexture, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : image;
}

void setPlace(xml::Tree &image, const Underlay::Picture &picture)
{
    xml::set(image, "x", formatRounded(picture.middle.x, 2));
    xml::set(image, "y", formatRounded(picture.middle.y, 2));
    xml::set(image, "width", formatRounded(std::clamp(picture.width, 0.1, 1e5), 2));
    xml::set(image, "heading", formatRounded(picture.heading, 4));
}

} // namespace

TracingImage::TracingImage(Session &session, Viewport &viewport) : m_session(session), m_viewport(viewport)
{
    connect(&session, &Session::projectChanged, this, &TracingImage::refresh);
    connect(&m_loading, &QFutureWatcherBase::finished, this, [this] {
        m_picture.image = m_loading.result();
        m_viewport.setUnderlay(m_picture);
        if (m_picture.image.isNull() && !m_file.empty())
            emit m_session.refused(
                tr("%1 is missing, too large, or not an image.").arg(toQt(m_file.string())));
        emit m_session.selection().changed(); // Its handles need its shape.
    });
}

void TracingImage::refresh()
{
    const xml::Element element = tracingImageOf(m_session.project());
    if (const Path file = element ? resolveReference(element.file(), element.value("file")) : Path();
        std::exchange(m_file, file) != file) {
        m_picture.image = {};
        m_loading.setFuture(QtConcurrent::run(readImage, file));
    }
    Problems ignored;
    const xml::ReadContext context{&projectSchema(), &ignored};
    const xml::Fields fields(element, context);
    m_picture = {m_picture.image,
                 {fields.number("x"), fields.number("y"), 0.0},
                 fields.number("width"),
                 fields.number("heading"),
                 fields.number("opacity")};
    m_viewport.setUnderlay(m_picture);
}

std::vector<std::pair<TracingImage::Handle, Vec3>> TracingImage::handles() const
{
    const xml::Element element = tracingImageOf(m_session.project());
    if (m_picture.image.isNull() || !element || !m_session.selection().contains(authoring::refTo(element)))
        return {};
    const Vec2 corner = Vec2{m_picture.width / 2, m_picture.height() / 2}.rotated(m_picture.heading);
    return {{Handle::Middle, m_picture.middle},
            {Handle::Corner, m_picture.middle - withZ(corner, 0.0)},
            {Handle::Corner, m_picture.middle + withZ(corner, 0.0)}};
}

Underlay::Picture TracingImage::draggedTo(Handle handle, Vec2 point) const
{
    Underlay::Picture picture = m_picture;
    if (handle == Handle::Middle) {
        picture.middle = withZ(point, 0.0);
        return picture;
    }
    const Vec2 old{picture.width / 2, picture.height() / 2};
    const Vec2 wanted = point - picture.middle.xy();
    const double turn =
        std::remainder(wanted.angle() - old.angle() - picture.heading, pi); // Whichever corner it is.
    picture.width *= std::max(wanted.length() / old.length(), 0.01);
    picture.heading += std::abs(turn) < 0.02 ? 0.0 : turn;
    return picture;
}

void TracingImage::place(const Underlay::Picture &picture) const
{
    const xml::Element element = tracingImageOf(m_session.project());
    xml::Tree image = xml::copyOf(element);
    setPlace(image, picture);
    m_session.edit(tr("Move the image"), {{{element.file(), xml::rewrite(element, image)}}});
}

xml::Element tracingImageOf(const Project &project)
{
    return project.documents.root(project.mainFile).child("Image");
}

void setTracingImage(Session &session, const QString &path, const Camera &camera)
{
    const auto adding = [&](const Project &project) {
        const xml::Element root = project.documents.root(project.mainFile);
        xml::Tree image{"Image", {{"file", referenceTo(QFile::encodeName(path).toStdString(), root.file())}}};
        setPlace(image, {.middle = camera.target, .width = camera.span * 0.9});
        authoring::Change change;
        const xml::Element old = tracingImageOf(project);
        change.add(root,
                   old ? xml::replaceElement(old, image) : xml::insertChild(root, image, projectSchema()));
        return change;
    };
    if (session.tryTrafficEdit(TracingImage::tr("Add an image"), adding)) {
        session.setWorkspace(Workspace::Roads);
        session.selection().set({authoring::refTo(tracingImageOf(session.project()))});
    }
}

} // namespace twinlane
