//! The user's pictures.

use super::{extension, read, read_bytes};
use image::{ImageDecoder, RgbImage};
use sumsmith::{Error, Result};

/// The most points to a side of a silhouette, which is twice the cells of the largest grid.
const POINTS: u32 = 200;

/// A PNG or a JPEG, upright. A printer takes no transparency, so the paper shows through.
pub fn on_paper(path: &str) -> Result<RgbImage> {
    let bytes = read_bytes(path)?;
    let decode = || {
        let mut decoder = image::ImageReader::new(std::io::Cursor::new(bytes))
            .with_guessed_format()?
            .into_decoder()?;
        image::Limits::default().reserve(decoder.total_bytes())?;
        let orientation = decoder.orientation()?;
        let mut picture = image::DynamicImage::from_decoder(decoder)?;
        picture.apply_orientation(orientation);
        Ok::<_, image::ImageError>(picture.into_rgba8())
    };
    let picture = decode().map_err(|cause| {
        Error::bad_input(format!("cannot read {path} as a PNG or JPEG: {cause}"))
    })?;
    Ok(RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let it = picture[(x, y)];
        [0, 1, 2].map(|at| 255 - (u16::from(255 - it[at]) * u16::from(it[3]) / 255) as u8).into()
    }))
}

/// The text of a file that an option names. That of a picture is its rows, with `#` where it is dark.
pub fn read_option(path: &str) -> Result<String> {
    if !["png", "jpg", "jpeg"].contains(&extension(path).as_str()) {
        return read(path);
    }
    let picture = image::DynamicImage::from(on_paper(path)?).thumbnail(POINTS, POINTS).into_luma8();
    let row = |row: &[u8]| {
        String::from_iter(row.iter().map(|&it| if it < 128 { '#' } else { '.' })) + "\n"
    };
    Ok(picture.chunks(picture.width().max(1) as usize).map(row).collect())
}
