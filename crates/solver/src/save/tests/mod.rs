mod family;
mod pickles;
mod saves;
