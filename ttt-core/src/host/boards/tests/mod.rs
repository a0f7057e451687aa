mod corners;
mod gravity;
