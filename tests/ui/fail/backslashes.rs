use ttt::{board, position, runs};

fn main() {
    board!("\
  X
XO 
XO ");
    position!("\
 X 
O  
 XO", width = 3, height = 3);
    position!("X O\n\
            X \n\
           O X");
    position!("\
    O
    X
    X
    ");
    runs!(concat!("\
  X
", "XO \nXO "));
    position!("XO \n\
               OX \n\
                  ", k = 3);
    position!("XO \
                X \
               O  ");
}
